"""What an evening is played under, and what of it is kept on the disk."""

from dataclasses import dataclass, field

from voice_host.conductor.setup import Setup
from voice_host.evening.dealing import Dealing
from voice_host.evening.roster import Roster
from voice_host.schedule.schedule import Fixture


@dataclass(frozen=True)
class Terms:
    """For each new game: its rules, and the head of its protocol."""

    setup: Setup
    language: str
    club: str = ""
    table: str = ""
    judge: str = ""
    fixture: Fixture | None = None


@dataclass(frozen=True)
class KeptEvening:
    """The sum of an evening's journal entries."""

    language: str = ""
    roster: Roster = field(default_factory=Roster)
    game: str = ""
    """The id of the game on the table. It may have no journal yet."""
    reopened: str = ""
    """That game's name, if the host has gone back into it."""
    is_visit: bool = False
    """It is an earlier one: it takes nobody's turn, and the seating is for the next."""
    dealing: Dealing | None = None

    @property
    def is_empty(self) -> bool:
        return not (self.roster.guests or self.dealing)


@dataclass(frozen=True)
class LastEvening:
    kept: KeptEvening
    has_played: bool = False
    """Its game has ended."""
    listed_since: Roster | None = None
    """By a later run, while its game was only on offer."""
