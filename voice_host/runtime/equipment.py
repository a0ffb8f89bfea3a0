"""What is attached to the loop: a voice, ears, and the devices or files behind them."""

from dataclasses import dataclass

from voice_host.audio.devices import Speaker
from voice_host.listening.policy import Listener
from voice_host.messages.signals import Trouble
from voice_host.messages.view import Meter
from voice_host.phrases.parser import Parser
from voice_host.runtime.device_watch import DeviceWatch
from voice_host.runtime.playback import Playback
from voice_host.runtime.prompter import Prompter
from voice_host.runtime.recorder import Recorder


@dataclass(frozen=True)
class Equipment:
    playback: Playback
    listener: Listener
    parser: Parser
    output: Speaker | Recorder | None = None
    watch: DeviceWatch | None = None
    prompter: Prompter | None = None

    def latency(self) -> float | None:
        """From the mixer to the air; None while nothing plays it."""
        output, watch = self.output, self.watch
        if isinstance(output, Speaker) and not (
            watch.is_working(output) if watch else output.is_alive
        ):
            return None
        return output.latency if output else None

    def meter(self, now: float) -> Meter:
        return (
            Meter(None)
            if self.watch and not self.watch.has_microphone
            else self.listener.meter(now)
        )

    def catch_up(self, now: float) -> list[Trouble]:
        """What has become of the devices meanwhile."""
        if isinstance(self.output, Recorder):
            self.output.catch_up(now)
        if self.prompter:
            self.prompter.catch_up(now)
        return self.watch.news() if self.watch else []
