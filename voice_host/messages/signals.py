"""What reaches the loop from the keyboard, the microphone and the devices."""

from dataclasses import dataclass

from voice_host.errors import Message
from voice_host.messages.breath import Saying
from voice_host.messages.cues import CueKey


@dataclass(frozen=True)
class Typed:
    text: str


@dataclass(frozen=True)
class Spoken:
    command: Saying | None
    """None if the host has to be asked again."""
    start: float
    end: float


@dataclass(frozen=True)
class TalkButton:
    held: bool | None = None
    """None is a key press, which has no release."""


@dataclass(frozen=True)
class PauseKey:
    pass


@dataclass(frozen=True)
class Trouble:
    """News of the equipment. `cue` is said aloud."""

    notice: Message
    cue: CueKey | None = None
    pauses: bool = False


@dataclass(frozen=True)
class Quit:
    final: bool = False
    """Input has ended, so there is nobody to warn."""


@dataclass(frozen=True)
class PadKey:
    """A key of a number pad or a clicker, with the digits that were pressed before it."""

    key: str
    digits: str = ""
    waited: float = 0
    """Seconds since the last of them."""


Signal = Typed | Spoken | TalkButton | PauseKey | Trouble | Quit | PadKey
