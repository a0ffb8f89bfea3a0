"""What reaches a running game from outside: keyboard, microphone, remote and devices."""

from concurrent.futures import Future
from dataclasses import dataclass, field
from typing import Any

from voice_host.errors import HostError
from voice_host.messages.commands import Command

Reply = Future[dict[str, Any]]


@dataclass(frozen=True)
class Typed:
    text: str


@dataclass(frozen=True)
class Spoken:
    command: Command | None
    """None if the host has to be asked again."""
    start: float
    end: float


@dataclass(frozen=True)
class Tapped:
    command: Command
    step: int
    """The step that the remote was showing, and `revision` the state within it."""
    revision: int
    reply: Reply = field(default_factory=Future)


@dataclass(frozen=True)
class Peek:
    """The host asks to see the roles."""

    reply: Reply = field(default_factory=Future)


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

    notice: HostError
    cue: str | None = None
    pauses: bool = False


@dataclass(frozen=True)
class Quit:
    pass


Signal = Typed | Spoken | Tapped | Peek | TalkButton | PauseKey | Trouble | Quit
