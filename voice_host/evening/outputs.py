"""What the evening asks to have stored. All that follows one of these waits until it is."""

from dataclasses import dataclass
from typing import Literal

from pydantic import BaseModel

from voice_host.engine.roles import Seat
from voice_host.errors import Message
from voice_host.evening.roster import Seating
from voice_host.evening.state import Terms
from voice_host.messages.events import Event
from voice_host.messages.outputs import Entry, Hush, Mark, Refusal, Say
from voice_host.schedule.schedule import Fixture

Corrected = Literal["roles", "names", "checks", "bonus", "place"]


class Note(BaseModel):
    """A line in a game's journal that is no part of its play."""

    names: Seating | None = None
    """By seat, from here on."""
    handed_over: Seat | None = None
    """With `names`: this seat changed hands in play."""
    ended: str | None = None
    corrected: Corrected | None = None
    """What the lines just above put right, when the game was already stored."""
    fixture: Fixture | None = None
    """Its place in its tournament, as corrected."""
    reopened: bool = False
    """The host came back to a game that had been abandoned."""
    terms: Terms | None = None
    """In place of the header's: the settings were changed before the game began."""


@dataclass(frozen=True)
class GameBegun:
    game: str
    terms: Terms


class GameEnded:
    pass


class GameLeft:
    """Nothing more will be added to its journal."""


@dataclass(frozen=True)
class EveningEntry:
    """It holds results, not changes: so neither a draw nor a mended rule can alter them."""

    changed: dict[str, object]
    """Fields of `KeptEvening`."""


@dataclass(frozen=True)
class NamesPlayed:
    names: tuple[str, ...]


@dataclass(frozen=True)
class NamesMerged:
    name: str
    into: str


@dataclass(frozen=True)
class DeckSeen:
    number: int


GameLine = Entry | Note
ForTheClub = NamesPlayed | NamesMerged | DeckSeen
ToStore = GameBegun | GameLine | GameEnded | GameLeft | EveningEntry | ForTheClub
EveningOutput = ToStore | Message | Say | Hush | Event | Refusal | Mark
