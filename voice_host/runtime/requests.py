"""What other threads ask of the loop. Each is answered once its effects are stored and shown."""

from concurrent.futures import Future
from dataclasses import dataclass, field
from pathlib import Path
from typing import Generic, TypeVar

from voice_host.engine.roles import Role, Seat
from voice_host.evening.changes import Change
from voice_host.messages.commands import Command
from voice_host.messages.view import TapReply
from voice_host.runtime.equipment import Equipment

Answer = TypeVar("Answer")


@dataclass(frozen=True)
class Request(Generic[Answer]):
    reply: Future[Answer] = field(default_factory=Future, kw_only=True)


@dataclass(frozen=True)
class Tap(Request[TapReply]):
    command: Command
    step: int
    """The step that the page was showing, and `revision` the state within it."""
    revision: int
    replaces: bool = True
    """If not, it is asked about when it would take the place of a check."""


@dataclass(frozen=True)
class ChangeEvening(Request[None]):
    change: Change


@dataclass(frozen=True)
class GoBack(Request[None]):
    game: Path | None
    """None is wherever the last evening stopped."""


class PeekAtRoles(Request[list[Role] | None]):
    pass


@dataclass(frozen=True)
class ShowCard(Request[Role]):
    seat: Seat


@dataclass(frozen=True)
class Equip(Request[None]):
    equipment: Equipment | None
    """None takes it off, and pauses a game that is being played."""


class AskToQuit(Request[bool]):
    """No, once, while something is only in memory."""


AnyRequest = Tap | ChangeEvening | GoBack | PeekAtRoles | ShowCard | Equip | AskToQuit
