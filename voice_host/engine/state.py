"""What everyone may know of a game at one moment: the `Table`."""

from enum import StrEnum, auto
from typing import Literal, NamedTuple

from voice_host.engine.reasons import Reason
from voice_host.engine.roles import SEATS, Seat, Seats
from voice_host.engine.rules import Rules

How = Literal["shot", "voted", "removed"]
Winner = Literal["red", "black", "draw"]


class IllegalMoveError(Exception):
    """`reason` is a key in the phrase files, which may mention `seat` or `count`."""

    def __init__(self, reason: Reason, **details: int) -> None:
        super().__init__(reason)
        self.reason: Reason = reason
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
    NIGHT_BEST_MOVE = auto()
    WINNER_DUE = auto()
    """Too few are left to play on, and without the roles only the host knows who won."""
    OVER = auto()


OPENING_NIGHT = frozenset({Stage.ARRANGEMENT, Stage.SHERIFF_SIGNAL, Stage.SEATING})
SHOOTING_NIGHT = frozenset({Stage.CALL, Stage.DON, Stage.SHERIFF, Stage.DAWN, Stage.NIGHT_RESULT})
NIGHT = OPENING_NIGHT | SHOOTING_NIGHT | {Stage.NIGHT_BEST_MOVE}
VICTIM_TURNS = frozenset({Stage.NIGHT_BEST_MOVE, Stage.BEST_MOVE, Stage.VICTIM_WORD})
DEBATE = frozenset({Stage.VICTIM_WORD, Stage.SPEECH, Stage.SPEECHES_OVER})
VOTING = frozenset({Stage.COUNT, Stage.TIE_SPEECH, Stage.TIE_SPEECHES_OVER, Stage.LIFT})
DAY = DEBATE | VOTING | {Stage.BEST_MOVE, Stage.LAST_WORD, Stage.EVENING}
DECIDED = frozenset({Stage.WINNER_DUE, Stage.OVER})


class Departure(NamedTuple):
    seat: Seat
    how: How
    day: int
    nights_begun: int
    """How many shooting nights had begun."""
    cancels_vote_on: int | None = None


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
    electorate: Seats = ()
    voters: tuple[tuple[Seat, Seats], ...] = ()
    """Candidates whose voters the host has named, each with those voters."""

    @property
    def is_counted(self) -> bool:
        return len(self.hands) == len(self.candidates)

    @property
    def given(self) -> tuple[int, ...]:
        """The counts that the host gave. The others follow from them."""
        called = range(min(len(self.hands), len(self.candidates) - 1))
        return tuple(self.hands[n] for n in called if sum(self.hands[:n]) < len(self.electorate))

    @property
    def lifts(self) -> bool:
        return 2 * (self.hands_to_lift or 0) > len(self.electorate)

    @property
    def who_voted(self) -> dict[Seat, Seats]:
        """As far as is known. If only one candidate's voters are not, they are all the rest."""
        known = dict(self.voters)
        pairs = zip(self.candidates, self.hands, strict=False)
        unknown = [seat for seat, hands in pairs if hands and seat not in known]
        if known and self.is_counted and len(unknown) == 1:
            named = {voter for voters in known.values() for voter in voters}
            known[unknown[0]] = tuple(seat for seat in self.electorate if seat not in named)
        return known

    @property
    def leaders(self) -> Seats:
        pairs = zip(self.candidates, self.hands, strict=True)
        return tuple(seat for seat, hands in pairs if hands == max(self.hands))


class CutStep(NamedTuple):
    """A step that a removal ended, kept in case the removal is taken back."""

    stage: Stage
    speaker: Seat | None
    waiting: Seats = ()


class Table(NamedTuple):
    rules: Rules
    stage: Stage = Stage.SETUP
    step: int = 0
    """Counts the steps begun, so that a turn given afresh differs from one that goes on."""
    day: int = 0
    """A night has the number of the day before it."""
    deck: int | None = None
    alive: Seats = SEATS
    departures: tuple[Departure, ...] = ()

    speaker: Seat | None = None
    waiting: Seats = ()
    """Who speaks after the speaker."""
    round: Seats = ()
    """Today's order of speeches."""
    opener: Seat = 0
    """Who had the first speech, on the last day that had one."""
    opened_on: int = 0
    previous_speaker: Seat | None = None
    """Set only while a nomination may still be theirs."""
    spoke: frozenset[Seat] = frozenset()
    """Who has had the floor for a speech today."""
    finished: frozenset[Seat] = frozenset()
    """Who has had that speech to its end, and did not have the floor taken away."""
    interrupted: Seats | None = None
    """The speeches to go back to after a corrected victim's turns, the one cut short first."""

    fouls: tuple[int, ...] = (0,) * len(SEATS)
    technical_fouls: tuple[int, ...] = (0,) * len(SEATS)
    penalised: bool = False
    """This speech is the one that a third foul takes."""
    served: frozenset[Seat] = frozenset()
    """Seats that have already lost their speech."""
    served_today: frozenset[Seat] = frozenset()
    """Seats whose lost speech is today's, even if the floor was taken from that turn."""
    removed: frozenset[Seat] = frozenset()
    cut_today: tuple[CutStep, ...] = ()
    forfeited: Seat | None = None

    nominations: tuple[Nomination, ...] = ()
    ballots: tuple[Ballot, ...] = ()
    shots: tuple[Seat | None, ...] = ()
    """Each shooting night's victim; None is a miss."""
    best_move: Seats = ()
    winner: Winner | None = None
    bonuses: tuple[tuple[Seat, float], ...] = ()
    unjudged: "Table | None" = None
    """How play would go on had this game not been decided, so that a correction can reopen it."""

    @property
    def days_without_vote(self) -> frozenset[int]:
        return frozenset(each.cancels_vote_on for each in self.departures if each.cancels_vote_on)

    @property
    def nights_begun(self) -> int:
        return self.day if self.stage in NIGHT else max(0, self.day - 1)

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

    def technical_fouls_of(self, seat: Seat) -> int:
        return self.technical_fouls[seat - 1]

    def living(self, seats: Seats) -> Seats:
        return tuple(seat for seat in seats if seat in self.alive)

    def without(self, seats: Seats, how: How, cancels_vote_on: int | None = None) -> "Table":
        gone = (
            Departure(s, how, self.day, self.nights_begun, cancels_vote_on) for s in sorted(seats)
        )
        return self.with_departures((*self.departures, *gone))

    def with_departures(self, departures: tuple[Departure, ...]) -> "Table":
        out = {departure.seat for departure in departures}
        return self._replace(departures=departures, alive=tuple(s for s in SEATS if s not in out))

    def begin(self, stage: Stage, speaker: Seat | None = None, waiting: Seats = ()) -> "Table":
        return self._replace(
            stage=stage,
            step=self.step + 1,
            speaker=speaker,
            waiting=waiting,
            previous_speaker=None,
            penalised=False,
        )

    def require_alive(self, seat: Seat) -> None:
        if seat not in self.alive:
            raise IllegalMoveError("seat_is_out", seat=seat)
