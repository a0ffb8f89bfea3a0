"""What a game is plugged into: real time and devices, or a recording and its own time."""

import queue
from collections.abc import Callable, Iterator
from typing import NamedTuple, Protocol

from voice_host import timing
from voice_host.audio.devices import Speaker
from voice_host.audio.mixer import Mixer
from voice_host.audio.samples import HEARING_RATE, SPEAKING_RATE, Samples
from voice_host.errors import Notice
from voice_host.listening.ears import Ears
from voice_host.listening.policy import Listener
from voice_host.messages.signals import Quit, Signal, Trouble
from voice_host.runtime.clock import Clock
from voice_host.runtime.device_watch import DeviceWatch
from voice_host.runtime.playback import Playback

Inbox = queue.SimpleQueue[Signal]
_TICK_SECONDS = 0.02


class Venue(Protocol):
    def now(self) -> float: ...

    def latency(self) -> float | None:
        """From the mixer to the air; None while nothing plays it."""

    def wait(self) -> list[Signal]:
        """Let a moment pass, or less if something happens."""


class Equipment(NamedTuple):
    venue: Venue
    playback: Playback
    listener: Listener


class Recorder:
    """Stands in for the speaker, and writes what it would have played."""

    latency = 0.0

    def __init__(self, mixer: Mixer, write: Callable[[Samples], object]) -> None:
        self._mixer = mixer
        self._write = write
        self._written = 0

    def catch_up(self, now: float) -> None:
        count = round(now * SPEAKING_RATE) - self._written
        if count > 0:
            self._write(self._mixer.render(count))
            self._written += count


class LiveVenue:
    def __init__(
        self,
        inbox: Inbox,
        clock: Clock,
        output: Speaker | Recorder | None = None,
        watch: DeviceWatch | None = None,
    ) -> None:
        self._sleeps = clock.sleeps
        self.now = clock.now
        self._inbox = inbox
        self._clock = clock
        self._output = output
        self._watch = watch

    def latency(self) -> float | None:
        if isinstance(self._output, Speaker) and self._watch:
            return self._output.latency if self._watch.is_working(self._output) else None
        return self._output.latency if self._output else None

    def wait(self) -> list[Signal]:
        signals = _take(self._inbox, _TICK_SECONDS)
        if self._clock.sleeps > self._sleeps:
            self._sleeps = self._clock.sleeps
            signals.insert(0, Trouble(Notice("live.woke_up"), "woke_up", pauses=True))
        if isinstance(self._output, Recorder):
            self._output.catch_up(self.now())
        return [*(self._watch.news() if self._watch else ()), *signals]


class RecordedVenue:
    """Time is the recording's own, and runs as fast as recognition can unless a speaker plays."""

    def __init__(
        self, inbox: Inbox, ears: Ears, sound: Iterator[Samples], output: Speaker | Recorder | None
    ) -> None:
        self._ears = ears
        self._inbox = inbox
        self._sound = sound
        self._output = output
        self._samples = 0
        self._began = timing.now()

    def now(self) -> float:
        return self._samples / HEARING_RATE

    def latency(self) -> float | None:
        is_dead = isinstance(self._output, Speaker) and not self._output.is_alive
        return self._output.latency if self._output and not is_dead else None

    def wait(self) -> list[Signal]:
        block = next(self._sound, None)
        if block is None:
            return [*_take(self._inbox, 0), Quit(final=True)]
        self._samples += len(block)
        if isinstance(self._output, Recorder):
            self._output.catch_up(self.now())
        elif self._output:
            timing.sleep(self._began + self.now() - timing.now())
        self._ears.level = float(abs(block).max(initial=0))
        self._ears.hear(block, self.now())
        return _take(self._inbox, 0)


def _take(inbox: Inbox, seconds: float) -> list[Signal]:
    signal = timing.take(inbox, seconds)
    return [] if signal is None else [signal]
