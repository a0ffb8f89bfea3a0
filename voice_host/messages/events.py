"""What the table may know, as it happens. docs/interface.md describes their JSON."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, ClassVar, Literal

from voice_host.engine.roles import Role, Seat, Seats
from voice_host.engine.state import How, Winner
from voice_host.messages.commands import Command, Question

Phase = Literal["night", "day"]
TurnKind = Literal["speech", "silent", "tie", "last_word", "best_move"]


@dataclass(frozen=True)
class Event:
    name: ClassVar[str]

    @property
    def fields(self) -> dict[str, Any]:
        return dict(vars(self))

    def as_json(self, time: float) -> dict[str, Any]:
        return {"t": round(time, 2), "event": self.name, **self.fields}


class Ready(Event):
    name = "ready"


@dataclass(frozen=True)
class ScreenServed(Event):
    name = "screen"
    url: str


@dataclass(frozen=True)
class DeskServed(Event):
    name = "desk"
    url: str


@dataclass(frozen=True)
class Said(Event):
    name = "said"
    text: str
    seconds: float


@dataclass(frozen=True)
class Accepted(Event):
    name = "heard"
    command: Command

    @property
    def fields(self) -> dict[str, Any]:
        return {"command": self.command.name, "args": self.command.args}


@dataclass(frozen=True)
class Refused(Event):
    name = "refused"
    reason: str


@dataclass(frozen=True)
class Asks(Event):
    name = "asks"
    question: Question

    @property
    def fields(self) -> dict[str, Any]:
        return {"for": self.question}


@dataclass(frozen=True)
class PhaseBegan(Event):
    name = "phase"
    phase: Phase
    number: int


@dataclass(frozen=True)
class TurnBegan(Event):
    name = "floor"
    seat: Seat
    seconds: float | None
    kind: TurnKind | None


@dataclass(frozen=True)
class FoulsChanged(Event):
    name = "foul"
    seat: Seat
    count: int


class TechnicalFoulsChanged(FoulsChanged):
    name = "technical_foul"


@dataclass(frozen=True)
class Left(Event):
    name = "left"
    seat: Seat
    how: How


@dataclass(frozen=True)
class Back(Event):
    name = "back"
    seat: Seat


@dataclass(frozen=True)
class Over(Event):
    name = "over"
    winner: Winner


class Reopened(Event):
    name = "reopened"


class Paused(Event):
    name = "paused"


class Resumed(Event):
    name = "resumed"


@dataclass(frozen=True)
class Restored(Event):
    name = "restored"
    phase: Phase | None
    number: int
    alive: Seats
    fouls: tuple[int, ...]
    speaker: Seat | None
    seconds: float | None


@dataclass(frozen=True)
class RolesRevealed(Event):
    name = "roles"
    roles: Mapping[Seat, Role]
