"""What every synthesiser does. Each runs in a child process."""

from typing import NamedTuple, Protocol

from voice_host.audio.samples import Samples

WORKERS = 3
"""How many phrases may be rendered at once. pyttsx3 spends most of its time asleep."""


class Voice(NamedTuple):
    id: str
    name: str
    engine: str


class Synthesizer(Protocol):
    def voices(self) -> list[Voice]:
        """Those that speak the language, the best first."""

    def render(self, text: str, voice: str, rate: float) -> Samples:
        """Samples at `SPEAKING_RATE`. A `rate` of 1 is an ordinary pace."""
