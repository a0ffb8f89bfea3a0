"""The time that the loop runs on: the real one, or a recording's own."""

import queue
import threading
from collections.abc import Iterator
from typing import Protocol

from voice_host import timing
from voice_host.audio.samples import HEARING_RATE, Samples
from voice_host.errors import Notice
from voice_host.listening.ears import Ears
from voice_host.messages.signals import Quit, Signal, Trouble
from voice_host.runtime.requests import AnyRequest

Incoming = Signal | AnyRequest
Inbox = queue.SimpleQueue[Incoming]
_TICK_SECONDS = 0.02
_PULSE_SECONDS = 0.2
_LONGEST_COUNTED_GAP_SECONDS = 1.0
_SHORTEST_SLEEP_SECONDS = 3.0


class TimeSource(Protocol):
    def now(self) -> float: ...

    def wait(self, inbox: Inbox) -> Incoming | None:
        """Let a moment pass, or less if something arrives."""


class RealTime:
    """It stands still while the computer does. It takes its own pulse, so any thread may ask."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._origin = self._last = timing.now()
        self._last_real = timing.now_with_sleeps()
        self._has_slept = False
        self._closed = threading.Event()
        threading.Thread(target=self._pulse, name="clock", daemon=True).start()

    def now(self) -> float:
        with self._lock:
            now, real = timing.now(), timing.now_with_sleeps()
            gap = now - self._last
            self._has_slept |= max(gap, real - self._last_real) > _SHORTEST_SLEEP_SECONDS
            self._origin += max(0.0, gap - _LONGEST_COUNTED_GAP_SECONDS)
            self._last, self._last_real = now, real
            return now - self._origin

    def wait(self, inbox: Inbox) -> Incoming | None:
        if self._has_slept:
            self._has_slept = False
            return Trouble(Notice("live.woke_up"), "woke_up", pauses=True)
        return timing.take(inbox, _TICK_SECONDS)

    def close(self) -> None:
        self._closed.set()

    def _pulse(self) -> None:
        while not self._closed.wait(_PULSE_SECONDS):
            self.now()


class RecordedTime:
    """It runs as fast as recognition can, unless a speaker plays."""

    def __init__(self, ears: Ears, sound: Iterator[Samples], *, is_played: bool) -> None:
        self._ears = ears
        self._sound = sound
        self._is_played = is_played
        self._samples = 0
        self._began = timing.now()

    def now(self) -> float:
        return self._samples / HEARING_RATE

    def wait(self, inbox: Inbox) -> Incoming | None:
        block = next(self._sound, None)
        if block is None:
            return timing.take(inbox, 0) or Quit(final=True)
        self._samples += len(block)
        if self._is_played:
            timing.sleep(self._began + self.now() - timing.now())
        self._ears.level = float(abs(block).max(initial=0))
        self._ears.hear(block, self.now())
        return timing.take(inbox, 0)
