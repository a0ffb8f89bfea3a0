"""What the host can change about the evening, from any screen or by typing."""

from dataclasses import dataclass

from voice_host.engine.roles import Seat
from voice_host.evening.outputs import GameLine
from voice_host.evening.roster import Roster
from voice_host.evening.state import Terms
from voice_host.schedule.schedule import Schedule


@dataclass(frozen=True)
class Arrive:
    names: tuple[str, ...]


@dataclass(frozen=True)
class Leave:
    names: tuple[str, ...]


@dataclass(frozen=True)
class Swap:
    """Before a game, two players change places. In one, a seat changes hands."""

    one: str
    """A name, or a seat's number."""
    other: str


@dataclass(frozen=True)
class Reseat:
    """A swap that was chosen before the game, and must not land in it."""

    seat: Seat
    other: Seat | str


@dataclass(frozen=True)
class Merge:
    name: str
    into: str


@dataclass(frozen=True)
class TakeList:
    """Exactly these are present. A game that has no roles yet is seated afresh."""

    names: tuple[str, ...]
    shuffle: bool


@dataclass(frozen=True)
class TakeListAgain:
    """After a crash the same command is run again: only what was edited in its list counts."""

    names: tuple[str, ...]
    shuffle: bool


@dataclass(frozen=True)
class TakeSchedule:
    """Its players are present, and the table is seated for the first of these rounds."""

    schedule: Schedule
    table: int
    rounds: tuple[int, ...]
    earlier: Roster | None = None
    """As this tournament was last left here, with its absences and substitutes."""


@dataclass(frozen=True)
class LeaveTournament:
    pass


@dataclass(frozen=True)
class DrawSeats:
    pass


class Show:
    """No change: the host asks who plays and who sits out."""


@dataclass(frozen=True)
class BeginDeal:
    by_phone: bool


@dataclass(frozen=True)
class CardSeen:
    seat: Seat


class EndDeal:
    pass


@dataclass(frozen=True)
class Offer:
    """A stored game has not ended, so «продолжаем» goes back into it."""

    name: str
    title: str


@dataclass(frozen=True)
class Amend:
    """Corrections to the finished game that is still on the table."""

    game: str
    lines: tuple[GameLine, ...]


TournamentChange = TakeSchedule | LeaveTournament
RosterChange = (
    Arrive | Leave | Swap | Reseat | Merge | TakeList | TakeListAgain | DrawSeats | Show
) | TournamentChange


@dataclass(frozen=True)
class Confirmed:
    """The host has been asked about this change, and wants it."""

    change: RosterChange


Change = RosterChange | Confirmed | BeginDeal | CardSeen | EndDeal | Offer | Amend | Terms
