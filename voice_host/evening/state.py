"""What an evening is played under, and what of it is kept on the disk."""

from dataclasses import dataclass, field

from voice_host.conductor.setup import Setup
from voice_host.evening.roster import Roster


@dataclass(frozen=True)
class Terms:
    """For each new game: its rules, and the head of its protocol."""

    setup: Setup
    language: str
    club: str = ""
    table: str = ""
    judge: str = ""


@dataclass(frozen=True)
class KeptEvening:
    """The sum of an evening's journal entries."""

    language: str = ""
    roster: Roster = field(default_factory=Roster)
    game: str = ""
    """The id of the game that the seating is for. It may have no journal yet."""
