"""The rating of a season or a tournament, as plain data."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import date, datetime
from typing import Literal, NamedTuple

from voice_host.club.names import name_key
from voice_host.engine.compensation import rate_of_compensation, share_paid
from voice_host.engine.roles import Role, Team
from voice_host.engine.scoring import DECIMALS
from voice_host.paper.protocol import Protocol, SeatLine
from voice_host.paper.tournament_games import Missing, missing_games, once_each


@dataclass(frozen=True)
class Season:
    first_day: date | None = None
    last_day: date | None = None
    """Both are included. A game belongs to the day on which it began, by its laptop's clock."""
    min_games: int = 1
    by: Literal["points", "average"] = "points"
    tournament: int | None = None
    """Only the games of the one with this number."""

    def includes(self, started: str | None) -> bool:
        day = day_of(started)
        if day is None:
            return not (self.first_day or self.last_day)
        return (self.first_day or day) <= day <= (self.last_day or day)


class RoleResult(NamedTuple):
    games: int
    wins: int


class _Played(NamedTuple):
    game: Protocol
    seat: SeatLine


@dataclass
class RatingLine:
    place: int | None
    """None for a player with fewer games than the season asks for."""
    name: str
    games: int
    wins: int
    points: float
    average: float | None
    extra: float
    """All points but those for wins and the compensation."""
    roles: dict[Role, RoleResult]
    without_roles: int
    """Further games, which count for nothing here, since nobody knows who won them."""
    win_points: float
    best_move_points: float
    bonus: float
    penalty: float
    compensation: float
    leading_wins: int
    """As the Don or the Sheriff."""
    killed_first: int
    compensation_rate: float


@dataclass
class Rating:
    club: str
    season: Season
    lines: list[RatingLine]
    games: list[Protocol]
    """Every finished game of the season, in order of time, whether or not it counts."""
    has_fsm_places: bool = False
    has_parts: bool = False
    """Whether it shows each part of a player's points."""
    missing: Missing | None = None
    replayed: list[Protocol] = field(default_factory=list)
    """Left out of a tournament for a later game of the same round and table."""

    @property
    def without_names(self) -> list[Protocol]:
        return [game for game in self.games if not any(line.name for line in game.seats)]

    @property
    def without_roles(self) -> list[Protocol]:
        return [game for game in self.games if not game.knows_roles]

    @property
    def counted(self) -> list[Protocol]:
        return [g for g in self.games if g.knows_roles and any(line.name for line in g.seats)]


def day_of(started: str | None) -> date | None:
    return datetime.fromisoformat(started).date() if started else None


def rate(
    protocols: Iterable[Protocol], season: Season, club: str = "", *, fsm_2024: bool = False
) -> Rating:
    """The places are the federation's if `fsm_2024` is the club's preset, or every game's."""
    finished = sorted((g for g in protocols if g.winner), key=lambda game: game.started or "")
    rating = Rating(club, season, [], [game for game in finished if season.includes(game.started)])
    if season.tournament:
        rating.games, rating.replayed = once_each(rating.games, season.tournament)
    if rating.games:
        rating.missing = missing_games(rating.games[-1], finished)
    rating.has_fsm_places = fsm_2024 or {game.fsm_2024 for game in rating.counted} == {True}
    rating.has_parts = rating.has_fsm_places or any(game.fsm_2024 for game in rating.games)
    played: dict[str, list[_Played]] = defaultdict(list)
    for game in rating.games:
        for seat in game.seats:
            if seat.name:
                played[name_key(seat.name)].append(_Played(game, seat))
    rating.lines = [_line(played[name]) for name in sorted(played)]
    _give_places(rating)
    return rating


def share_of_compensation(game: Protocol, seat: SeatLine) -> float:
    """How much of the player's rate this game pays."""
    if not (game.fsm_2024 and _is_the_red_victim(game, seat)):
        return 0
    roles = (game.seats[suspect - 1].role for suspect in game.best_move)
    return share_paid(game.winner, sum(role.team is Team.BLACK for role in roles if role))


def _give_places(rating: Rating) -> None:
    def merit(line: RatingLine) -> tuple[float, ...]:
        sums = line.points, line.average or 0
        first, second = sums if rating.season.by == "points" else sums[::-1]
        if rating.has_fsm_places:
            return first, line.extra, line.wins, line.leading_wins, line.killed_first
        return first, second, line.wins

    def has_a_place(line: RatingLine) -> bool:
        return line.games >= max(rating.season.min_games, 1)

    rating.lines.sort(key=lambda line: (has_a_place(line), merit(line)), reverse=True)
    places: dict[tuple[float, ...], int] = {}
    for place, line in enumerate(filter(has_a_place, rating.lines), 1):
        line.place = places.setdefault(merit(line), place)


def _line(own: list[_Played]) -> RatingLine:
    counted = [seat for _, seat in own if seat.role]
    under_fsm = [each for each in own if each.game.fsm_2024 and each.seat.role]
    rate = rate_of_compensation(len(under_fsm), sum(_is_the_red_victim(*it) for it in under_fsm))
    compensation = rate * sum(share_of_compensation(*each) for each in under_fsm)
    points = _total(seat.points for seat in counted) + (compensation or 0)
    wins_by_role = {role: [seat.won for seat in counted if seat.role == role] for role in Role}
    return RatingLine(
        place=None,
        name=own[-1].seat.name or "",
        games=len(counted),
        wins=sum(seat.won for seat in counted),
        points=round(points, DECIMALS),
        average=round(points / len(counted), DECIMALS) if counted else None,
        extra=_total(seat.points - seat.win_points for seat in counted),
        roles={role: RoleResult(len(wins), sum(wins)) for role, wins in wins_by_role.items()},
        without_roles=len(own) - len(counted),
        win_points=_total(seat.win_points for seat in counted),
        best_move_points=_total(seat.best_move_points for seat in counted),
        bonus=_total(seat.bonus for seat in counted),
        penalty=_total(seat.penalty for seat in counted),
        compensation=round(compensation, DECIMALS),
        leading_wins=sum(wins_by_role[Role.DON] + wins_by_role[Role.SHERIFF]),
        killed_first=sum(seat.seat == game.killed_first for game, seat in own if seat.role),
        compensation_rate=rate,
    )


def _is_the_red_victim(game: Protocol, seat: SeatLine) -> bool:
    return seat.seat == game.killed_first and seat.role is not None and seat.role.team is Team.RED


def _total(points: Iterable[float]) -> float:
    return round(sum(points), DECIMALS) + 0  # Adding 0 drops the sign of a -0.0.
