"""A season's rating, as plain data."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, datetime
from typing import Literal, NamedTuple

from voice_host.club.names import name_key
from voice_host.engine.roles import Role
from voice_host.paper.protocol import Protocol, SeatLine

_DECIMALS = 4


@dataclass(frozen=True)
class Season:
    first_day: date | None = None
    last_day: date | None = None
    """Both are included. A game belongs to the day on which it began, by its laptop's clock."""
    min_games: int = 1
    by: Literal["points", "average"] = "points"

    def includes(self, started: str | None) -> bool:
        day = day_of(started)
        if day is None:
            return not (self.first_day or self.last_day)
        return (self.first_day or day) <= day <= (self.last_day or day)


class RoleResult(NamedTuple):
    games: int
    wins: int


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
    """All points but those for wins."""
    roles: dict[Role, RoleResult]
    without_roles: int
    """Further games, which count for nothing here, since nobody knows who won them."""


@dataclass
class Rating:
    club: str
    season: Season
    lines: list[RatingLine]
    games: list[Protocol]
    """Every finished game of the season, in order of time, whether or not it counts."""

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


def rate(protocols: Iterable[Protocol], season: Season, club: str = "") -> Rating:
    games = [game for game in protocols if game.winner and season.includes(game.started)]
    games.sort(key=lambda game: game.started or "")
    played: dict[str, list[SeatLine]] = defaultdict(list)
    for game in games:
        for seat in game.seats:
            if seat.name:
                played[name_key(seat.name)].append(seat)
    lines = [_line(own) for own in played.values()]

    def merit(line: RatingLine) -> tuple[float, ...]:
        average = line.average or 0
        return (line.points, average) if season.by == "points" else (average, line.points)

    def has_a_place(line: RatingLine) -> bool:
        return line.games >= max(season.min_games, 1)

    lines.sort(key=lambda line: name_key(line.name))
    lines.sort(key=lambda line: (has_a_place(line), merit(line), line.wins), reverse=True)
    places: dict[tuple[float, ...], int] = {}
    for place, line in enumerate(filter(has_a_place, lines), 1):
        line.place = places.setdefault((*merit(line), line.wins), place)
    return Rating(club, season, lines, games)


def _line(own: list[SeatLine]) -> RatingLine:
    counted = [seat for seat in own if seat.role]
    points = sum(seat.points for seat in counted)
    wins_by_role = {role: [seat.won for seat in counted if seat.role == role] for role in Role}
    return RatingLine(
        place=None,
        name=own[-1].name or "",
        games=len(counted),
        wins=sum(seat.won for seat in counted),
        points=round(points, _DECIMALS),
        average=round(points / len(counted), _DECIMALS) if counted else None,
        extra=round(points - sum(seat.win_points for seat in counted), _DECIMALS),
        roles={role: RoleResult(len(wins), sum(wins)) for role, wins in wins_by_role.items()},
        without_roles=len(own) - len(counted),
    )
