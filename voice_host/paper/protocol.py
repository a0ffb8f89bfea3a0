"""A game's protocol, and the standings over several, as plain data. This is also their JSON."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from voice_host.engine.roles import SEATS, Role, Seat, Seats
from voice_host.engine.scoring import Scoring, score
from voice_host.engine.state import Game
from voice_host.phrases.lexicon import name_key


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
    win_points: float
    best_move_points: float
    penalty: float
    bonus: float
    points: float


@dataclass
class Round:
    candidates: Seats
    hands: tuple[int, ...]
    hands_to_lift: int | None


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
class Night:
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
    nights: list[Night]
    best_move: Seats


@dataclass
class Standing:
    place: int
    name: str | None
    seat: Seat | None
    """In games without names, a seat stands for the player."""
    games: int
    wins: int
    extra: float
    points: float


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
    )


def standings(protocols: Iterable[Protocol]) -> list[Standing]:
    """By points, then by wins. Players who are level share a place."""
    lines: dict[str | Seat, list[SeatLine]] = defaultdict(list)
    for each in protocols:
        for line in each.seats if each.winner else ():
            lines[name_key(line.name) if line.name else line.seat].append(line)
    table = [
        Standing(
            place=0,
            name=own[0].name,
            seat=None if own[0].name else own[0].seat,
            games=len(own),
            wins=sum(line.won for line in own),
            extra=round(sum(line.points - line.win_points for line in own), 4),
            points=round(sum(line.points for line in own), 4),
        )
        for own in lines.values()
    ]
    table.sort(key=lambda row: (-row.points, -row.wins, row.name or "", row.seat or 0))
    places: dict[tuple[float, int], int] = {}
    for n, row in enumerate(table, 1):
        row.place = places.setdefault((row.points, row.wins), n)
    return table


def _seat(game: Game, scoring: Scoring, seat: Seat, name: str | None) -> SeatLine:
    table, deal = game.table, game.secrets.deal
    role, points = deal.role(seat) if deal else None, score(game, seat, scoring)
    return SeatLine(
        seat=seat,
        name=name,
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
    )


def _day(game: Game, number: int) -> Day:
    table = game.table
    gone = [departure for departure in table.departures if departure.day == number]
    return Day(
        number=number,
        nominations=[{"by": n.by, "seat": n.seat} for n in table.nominations if n.day == number],
        rounds=[
            Round(b.candidates, b.hands, b.hands_to_lift) for b in table.ballots if b.day == number
        ],
        vote_cancelled=number in table.days_without_vote,
        voted_out=[departure.seat for departure in gone if departure.how == "voted"],
        removed=[departure.seat for departure in gone if departure.how == "removed"],
    )


def _nights(game: Game) -> list[Night]:
    table = game.table
    checks = {(check.night, check.by): check.seat for check in game.secrets.checks}
    results: list[tuple[str | None, Seat | None]] = [
        ("shot" if s else "miss", s) for s in table.shots
    ]
    if any(night == table.day > len(results) for night, _ in checks):
        results.append((None, None))
    return [
        Night(n, result, shot, checks.get((n, Role.DON)), checks.get((n, Role.SHERIFF)))
        for n, (result, shot) in enumerate(results, 1)
    ]
