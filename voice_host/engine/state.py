"""A game at one moment. `Table` is what everyone may know; `Secrets` is the rest."""

from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Annotated, Literal, NamedTuple

from annotated_types import Interval

from voice_host.engine.roles import SEATS, Deal, Role, Seat, Seats

How = Literal["shot", "voted", "removed"]
Winner = Literal["red", "black", "draw"]


@dataclass(frozen=True)
class Rules:
    victim_nominates: bool = False
    lift_three_of_nine: bool = False
    sheriff_looks: bool = False
    draw_after_nights: Annotated[int, Interval(ge=0, le=100)] = 3


class IllegalMoveError(Exception):
    """`reason` is a key in the phrase files, which may mention `seat` or `count`."""

    def __init__(self, reason: str, **details: int) -> None:
        super().__init__(reason)
        self.reason = reason
        self.details = details


class Stage(StrEnum):
    SETUP = auto()
    ARRANGEMENT = auto()
    SHERIFF_SIGNAL = auto()
    SEATING = auto()
    BEST_MOVE = auto()
    VICTIM_WORD = auto()
    SPEECH = auto()
    SPEECHES_OVER = auto()
    COUNT = auto()
    TIE_SPEECH = auto()
    TIE_SPEECHES_OVER = auto()
    LIFT = auto()
    LAST_WORD = auto()
    EVENING = auto()
    CALL = auto()
    DON = auto()
    SHERIFF = auto()
    DAWN = auto()
    NIGHT_RESULT = auto()
    WINNER_DUE = auto()
    """Too few are left to play on, and without the roles only the host knows who won."""
    OVER = auto()


OPENING_NIGHT = frozenset({Stage.ARRANGEMENT, Stage.SHERIFF_SIGNAL, Stage.SEATING})
SHOOTING_NIGHT = frozenset({Stage.CALL, Stage.DON, Stage.SHERIFF, Stage.DAWN, Stage.NIGHT_RESULT})
NIGHT = OPENING_NIGHT | SHOOTING_NIGHT
DEBATE = frozenset({Stage.VICTIM_WORD, Stage.SPEECH, Stage.SPEECHES_OVER})
VOTING = frozenset({Stage.COUNT, Stage.TIE_SPEECH, Stage.TIE_SPEECHES_OVER, Stage.LIFT})
DAY = DEBATE | VOTING | {Stage.BEST_MOVE, Stage.LAST_WORD, Stage.EVENING}


class Departure(NamedTuple):
    seat: Seat
    how: How
    day: int


class Nomination(NamedTuple):
    day: int
    by: Seat
    seat: Seat


class Ballot(NamedTuple):
    """One round of a vote. `hands` grows, in the candidates' order, as they are counted."""

    day: int
    candidates: Seats
    hands: tuple[int, ...] = ()
    is_revote: bool = False
    hands_to_lift: int | None = None

    @property
    def is_counted(self) -> bool:
        return len(self.hands) == len(self.candidates)

    @property
    def leaders(self) -> Seats:
        pairs = zip(self.candidates, self.hands, strict=True)
        return tuple(seat for seat, hands in pairs if hands == max(self.hands))


class Check(NamedTuple):
    night: int
    by: Role
    seat: Seat


class Table(NamedTuple):
    stage: Stage = Stage.SETUP
    step: int = 0
    """Counts the steps begun, so that a turn given afresh differs from one that goes on."""
    day: int = 0
    """A night has the number of the day before it."""
    deck: int | None = None
    alive: Seats = SEATS
    departures: tuple[Departure, ...] = ()
    last_loss: int = 0
    """How many shooting nights had begun when a seat last left."""

    speaker: Seat | None = None
    waiting: Seats = ()
    """Who speaks after the speaker."""
    round: Seats = ()
    """Today's order of speeches."""
    opener: Seat = 0
    """Who had the first speech, on the last day that had one."""
    opened_on: int = 0
    overran: Seat | None = None
    """The previous speaker, if a nomination may still be theirs."""

    fouls: tuple[int, ...] = (0,) * len(SEATS)
    penalised: bool = False
    """This speech is the one that a third foul takes."""
    served: frozenset[Seat] = frozenset()
    """Seats that have already lost their speech."""
    removed: frozenset[Seat] = frozenset()
    forfeited: Seat | None = None

    nominations: tuple[Nomination, ...] = ()
    ballots: tuple[Ballot, ...] = ()
    days_without_vote: frozenset[int] = frozenset()
    shots: tuple[Seat | None, ...] = ()
    """Each shooting night's victim; None is a miss."""
    best_move: Seats = ()
    winner: Winner | None = None
    bonuses: tuple[tuple[Seat, float], ...] = ()

    @property
    def nominees(self) -> Seats:
        return tuple(n.seat for n in self.nominations if n.day == self.day and n.seat in self.alive)

    @property
    def vote_cancelled(self) -> bool:
        return self.day in self.days_without_vote

    @property
    def candidate(self) -> Seat:
        """Whose hands are being counted."""
        ballot = self.ballots[-1]
        return ballot.candidates[len(ballot.hands)]

    def fouls_of(self, seat: Seat) -> int:
        return self.fouls[seat - 1]

    def begin(self, stage: Stage, speaker: Seat | None = None, waiting: Seats = ()) -> "Table":
        return self._replace(
            stage=stage,
            step=self.step + 1,
            speaker=speaker,
            waiting=waiting,
            overran=None,
            penalised=False,
        )

    def require_alive(self, seat: Seat) -> None:
        if seat not in self.alive:
            raise IllegalMoveError("seat_is_out", seat=seat)


class Secrets(NamedTuple):
    deal: Deal | None = None
    checks: tuple[Check, ...] = ()


class Game(NamedTuple):
    rules: Rules
    table: Table = Table()
    secrets: Secrets = Secrets()

    def at(self, table: Table) -> "Game":
        return Game(self.rules, table, self.secrets)
