"""What every synthesiser does, and what a game needs of its narration."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from voice_host.audio.samples import Samples

Phrase = tuple[str, str]
"""A name and a text."""


class Voice(NamedTuple):
    id: str
    name: str
    engine: str


class Synthesizer(Protocol):
    def voices(self) -> list[Voice]:
        """Those that speak the language, the best first."""

    def render(self, text: str, voice: str, rate: float) -> Samples:
        """Samples at `SPEAKING_RATE`. A `rate` of 1 is an ordinary pace."""


class PhraseSource(Protocol):
    def ready(self, phrases: Sequence[Phrase]) -> bool:
        """Whether to ask for their sound now. If not, they are on their way."""

    def sound(self, phrase: Phrase) -> Samples: ...


def is_called_number(name: str) -> bool:
    return name.startswith("call-")
