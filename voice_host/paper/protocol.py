"""A game's protocol, its score sheet, as plain data."""

from collections.abc import Iterator
from dataclasses import asdict, dataclass, field
from typing import Any

from voice_host.engine.game import Game
from voice_host.engine.roles import SEATS, Role, Seat, Seats
from voice_host.engine.scoring import Entered, Scoring, best_move_earned, entered, excesses, score
from voice_host.errors import Notice
from voice_host.journal.titles import game_label, game_title
from voice_host.schedule.schedule import Fixture

Points = int | float
"""Both, so that a 0 read back from JSON is written again as 0, not 0.0."""
_EXTRAS = frozenset(
    {"technical_fouls", "voters", "remarks", "about", "former_name", "day"}
    | {"fsm_2024", "award", "fine"}
)


@dataclass
class Head:
    club: str = ""
    table: str = ""
    judge: str = ""
    ended: str | None = None
    fixture: Fixture | None = None

    @property
    def tournament(self) -> int | None:
        return self.fixture.tournament if self.fixture else None

    @property
    def round(self) -> int | None:
        return (self.fixture.round or None) if self.fixture else None


@dataclass
class Remark:
    """A correction, or something else out of the ordinary."""

    kind: str
    about: Seat | None = None
    day: int | None = None
    former_name: str | None = None


@dataclass
class SeatLine:
    seat: Seat
    name: str | None
    role: Role | None
    fouls: int
    left: str | None
    won: bool
    removed: bool
    forfeited: bool
    win_points: Points
    best_move_points: Points
    penalty: Points
    bonus: Points
    points: Points
    technical_fouls: int = 0
    award: Points = 0
    fine: Points = 0
    """Under fsm-2024, what the judge entered, whether or not it counts."""


@dataclass
class Round:
    candidates: Seats
    hands: tuple[int, ...]
    hands_to_lift: int | None
    voters: dict[Seat, Seats] = field(default_factory=dict)
    """By candidate, where the host named them."""


@dataclass
class Day:
    number: int
    nominations: list[dict[str, Seat]]
    rounds: list[Round]
    vote_cancelled: bool
    voted_out: list[Seat]
    removed: list[Seat]
    """By day, or in the night after it."""


@dataclass
class NightLine:
    number: int
    result: str | None
    shot: Seat | None
    don_check: Seat | None
    sheriff_check: Seat | None


@dataclass
class Protocol:
    game: str
    started: str | None
    deck: int | None
    winner: str | None
    seats: list[SeatLine]
    days: list[Day]
    nights: list[NightLine]
    best_move: Seats
    head: Head = field(default_factory=Head)
    remarks: list[Remark] = field(default_factory=list)
    fsm_2024: bool = False

    @property
    def label(self) -> Notice:
        return game_label(self.game, is_script=self.started is None)

    @property
    def title(self) -> Notice:
        return game_title(self.game, self.started, self.head.table, self.head.fixture)

    @property
    def killed_first(self) -> Seat | None:
        return self.nights[0].shot if self.nights else None

    @property
    def knows_roles(self) -> bool:
        return self.seats[0].role is not None


def protocol(
    game: Game, scoring: Scoring, names: tuple[str, ...], title: str, started: str | None
) -> Protocol:
    table = game.table
    return Protocol(
        game=title,
        started=started,
        deck=table.deck,
        winner=table.winner,
        seats=[_seat(game, scoring, seat, names[seat - 1] if names else None) for seat in SEATS],
        days=[_day(game, number) for number in range(1, table.day + 1)],
        nights=_nights(game),
        best_move=table.best_move,
        remarks=list(_of_awards(game, scoring)),
        fsm_2024=scoring.fsm_2024,
    )


def protocol_json(game: Protocol) -> dict[str, Any]:
    """What few games have is left out of the others, and the head is only for paper."""
    whole = asdict(game, dict_factory=_without_empty_extras)
    del whole["head"]
    if fixture := game.head.fixture:
        whole |= {"tournament": fixture.tournament, "round": fixture.round, "table": fixture.table}
    return whole


def _without_empty_extras(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    return {key: value for key, value in pairs if value or key not in _EXTRAS}


def _seat(game: Game, scoring: Scoring, seat: Seat, name: str | None) -> SeatLine:
    table, deal = game.table, game.secrets.deal
    role, points = deal.role(seat) if deal else None, score(game, seat, scoring)
    given = entered(table, seat) if scoring.fsm_2024 else Entered(0, 0)
    return SeatLine(
        seat=seat,
        name=name or None,
        role=role,
        fouls=table.fouls_of(seat),
        left=next((each.how for each in table.departures if each.seat == seat), None),
        won=role is not None and role.team == table.winner,
        removed=seat in table.removed,
        forfeited=seat == table.forfeited,
        win_points=points.win,
        best_move_points=points.best_move,
        penalty=points.penalty,
        bonus=points.bonus,
        points=points.total,
        technical_fouls=table.technical_fouls_of(seat),
        award=given.award,
        fine=given.fine,
    )


def _of_awards(game: Game, scoring: Scoring) -> Iterator[Remark]:
    """Why an award or a best move counts for nothing, and which awards pass a limit."""
    for seat in SEATS:
        if not (scoring.fsm_2024 and entered(game.table, seat).award):
            continue
        if game.table.winner == "draw":
            yield Remark("award.in_a_draw", seat)
        elif best_move_earned(game, seat, scoring):
            counts = score(game, seat, scoring).bonus
            yield Remark("award.displaces" if counts else "award.displaced", seat)
    yield from (Remark(f"award.{kind}", seat) for kind, seat in excesses(game, scoring))


def _day(game: Game, number: int) -> Day:
    table = game.table
    gone = [departure for departure in table.departures if departure.day == number]
    return Day(
        number=number,
        nominations=[{"by": n.by, "seat": n.seat} for n in table.nominations if n.day == number],
        rounds=[
            Round(b.candidates, b.hands, b.hands_to_lift, b.who_voted)
            for b in table.ballots
            if b.day == number
        ],
        vote_cancelled=number in table.days_without_vote,
        voted_out=[departure.seat for departure in gone if departure.how == "voted"],
        removed=[departure.seat for departure in gone if departure.how == "removed"],
    )


def _nights(game: Game) -> list[NightLine]:
    table = game.table
    checks = {(check.night, check.by): check.seat for check in game.secrets.checks}
    results: list[tuple[str | None, Seat | None]] = [
        ("shot" if s else "miss", s) for s in table.shots
    ]
    if any(night == table.day > len(results) for night, _ in checks):
        results.append((None, None))
    return [
        NightLine(n, result, shot, checks.get((n, Role.DON)), checks.get((n, Role.SHERIFF)))
        for n, (result, shot) in enumerate(results, 1)
    ]
