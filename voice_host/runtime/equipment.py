"""What is attached to the loop: a voice, ears, and the devices or files behind them."""

from collections.abc import Callable
from dataclasses import dataclass

from voice_host.audio.devices import Speaker
from voice_host.audio.mixer import Mixer
from voice_host.audio.samples import SPEAKING_RATE, Samples
from voice_host.listening.policy import Listener
from voice_host.messages.signals import Trouble
from voice_host.phrases.parser import Parser
from voice_host.runtime.device_watch import DeviceWatch
from voice_host.runtime.playback import Playback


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


@dataclass(frozen=True)
class Equipment:
    playback: Playback
    listener: Listener
    parser: Parser
    output: Speaker | Recorder | None = None
    watch: DeviceWatch | None = None

    def latency(self) -> float | None:
        """From the mixer to the air; None while nothing plays it."""
        output, watch = self.output, self.watch
        if isinstance(output, Speaker) and not (
            watch.is_working(output) if watch else output.is_alive
        ):
            return None
        return output.latency if output else None

    def catch_up(self, now: float) -> list[Trouble]:
        """What has become of the devices meanwhile."""
        if isinstance(self.output, Recorder):
            self.output.catch_up(now)
        return self.watch.news() if self.watch else []
