"""What reaches a running game from outside: keyboard, microphone, remote and devices."""

from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from voice_host.engine.roles import Role, Seat
from voice_host.errors import HostError, Message
from voice_host.messages.commands import Command
from voice_host.messages.cues import CueKey
from voice_host.messages.view import TapReply

Result = TypeVar("Result")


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
    reply: Future[TapReply] = field(default_factory=Future)


@dataclass(frozen=True)
class Reseat:
    """Before a game, a seat's player changes places with another seat's, or with someone named."""

    seat: Seat
    other: Seat | str
    reply: Future[TapReply] = field(default_factory=Future)


@dataclass(frozen=True)
class Peek:
    """The host asks to see the roles."""

    reply: Future[list[Role] | None] = field(default_factory=Future)


@dataclass(frozen=True)
class Errand(Generic[Result]):
    """Work on the evening, which only the game's thread may touch."""

    work: Callable[[], Result]
    reply: Future[Result] = field(default_factory=Future)

    def run(self) -> None:
        try:
            self.reply.set_result(self.work())
        except HostError as problem:
            self.reply.set_exception(problem)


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


Signal = (
    Typed | Spoken | Tapped | Reseat | Peek | Errand[Any] | TalkButton | PauseKey | Trouble | Quit
)
