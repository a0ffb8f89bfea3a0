"""What the conductor asks the outside world to do. All but `Entry` and `Mark` is public."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from voice_host.engine.roles import Deal
from voice_host.messages.commands import Command
from voice_host.messages.cues import CueKey
from voice_host.messages.events import Event

CALL_LEAD_IN_BEATS = 2


class Cue(NamedTuple):
    """Something to say, not yet words: a key in the phrase files and the number it is about."""

    key: CueKey
    number: int | None = None


class Gap(NamedTuple):
    """A silence between two sentences."""

    seconds: float


class Call(NamedTuple):
    """The ten numbers, on a beat."""

    beat: float

    @property
    def seconds(self) -> float:
        return self.beat * (CALL_LEAD_IN_BEATS + 10)


class Hands(NamedTuple):
    """The time for hands to go up: exactly this long from the question to the thanks."""

    seconds: float


@dataclass(frozen=True)
class Tone:
    """A soft sound in place of words."""


Line = Cue | Gap | Call | Hands | Tone


@dataclass(frozen=True, slots=True)
class Say:
    lines: tuple[Line, ...]
    ticket: int
    """Handed back to the conductor once the lines have been spoken."""
    perishable: bool = False


@dataclass(frozen=True, slots=True)
class Hush:
    """Drop all perishable speech, begun or waiting: the game has moved on."""


@dataclass(frozen=True, slots=True)
class Refusal:
    reason: Cue


EarKey = Literal[
    "here", "victim", "don", "sheriff", "seat", "miss", "kept", "taken_back", "nothing", "roles",
    "is_sheriff", "not_sheriff", "black", "red", "no_roles",
    "refused", "is_out", "not_now", "no_such_night", "one_role_each", "roles_replace_deck",
    "deal_is_on", "again", "whose", "numlock",
]  # fmt: skip


class EarLine(NamedTuple):
    """Something to say in the host's earpiece. It is no `Line`, so the table cannot be told it."""

    key: EarKey
    seat: int | None = None


@dataclass(frozen=True, slots=True)
class Mark:
    """The only trace of a secret entry: whether it was taken, and the earpiece's words."""

    taken: bool
    reason: Cue | None = None
    in_ear: tuple[EarLine, ...] = ()
    is_shown: bool = True


@dataclass(frozen=True, slots=True)
class GameClosed:
    """This game is closed, and the next one is wanted."""


class Entry(NamedTuple):
    """One line of the journal. It is written before anything that follows it is shown."""

    kind: Literal["command", "timeout", "clock", "early_result", "reveal", "upgrade"]
    """After "upgrade", a journal begun at an older version follows the rules of `version`."""
    command: Command | None = None
    left: float | None = None
    """Seconds on the step's timer at that moment."""
    deal: Deal | None = None
    """The roles behind a `deck` command, so that the journal stands alone."""
    late: bool = False
    """The command was meant for the turn that has just ended."""
    version: int | None = None
    """None is today's."""


Output = Say | Hush | Event | Refusal | Mark | GameClosed | Entry
