"""A rating put into words and tables."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime

from voice_host.club.names import name_key
from voice_host.engine.roles import Role
from voice_host.paper.protocol import Protocol, SeatLine
from voice_host.paper.rating import Rating, RatingLine, day_of
from voice_host.paper.sheets import Cell, Fact, Grid, Sheet, Wording

NO_FIGURE = "\u2013"
_RATING_WIDTHS = {
    "place": 4.6,
    "name": 17.5,
    "score": 5.8,
    "average": 6.4,
    "games": 5.2,
    "wins": 5,
    "win_share": 5.6,
    "extra": 6.2,
}
_ROLE_WIDTH = 6.2
_RESULT_WIDTHS = {
    "date": 11,
    "time": 7,
    "game": 22,
    "table": 7,
    "judge": 14,
    "result": 16,
    "seat_number": 8,
    "name": 20,
    "role": 13,
    "won": 9,
    "fouls": 8,
    "technical_fouls": 9,
    "for_win": 9,
    "best_move": 9,
    "penalty": 9,
    "bonus": 8,
    "points": 9,
}


def rating_sheet(rating: Rating, wording: Wording) -> Sheet:
    """To be read, with figures rounded; a workbook has its own table, to be sorted and summed."""
    texts = wording.texts
    header = [texts(f"column.{name}") for name in _RATING_WIDTHS]
    header += [texts(f"role.{role}") for role in Role]
    widths = [*_RATING_WIDTHS.values(), *[_ROLE_WIDTH] * len(Role)]
    placed = [_rating_row(line, wording) for line in rating.lines if line.place]
    others = [_rating_row(line, wording) for line in rating.lines if not line.place]
    too_few = texts("rating.too_few", count=max(rating.season.min_games, 1))
    grids = [Grid("", header, widths, placed), Grid(too_few, header, widths, others)]
    notes = [texts(f"rating.by_{rating.season.by}"), texts("rating.by_role")]
    notes += rating_warnings(rating, wording)
    if starred := [line for line in rating.lines if line.without_roles]:
        counts = ", ".join(f"{line.name} ({line.without_roles})" for line in starred)
        notes.append(texts("rating.starred", names=counts))
    return Sheet(
        texts("title.rating"),
        rating_facts(rating, wording),
        [grid for grid in grids if grid.rows],
        notes=notes,
    )


def with_roles_apart(sheet: Sheet, wording: Wording) -> Sheet:
    """The results by role in a table of their own, to fit a narrow terminal."""
    split = len(_RATING_WIDTHS)
    grids = [
        Grid(grid.title, grid.header[:split], grid.widths[:split], [r[:split] for r in grid.rows])
        for grid in sheet.grids
    ]
    header = [wording.texts("column.name"), *(wording.texts(f"role.{role}") for role in Role)]
    rows = [[row[1], *row[split:]] for grid in sheet.grids for row in grid.rows]
    by_role = Grid(wording.texts("title.by_role"), header, [1] * len(header), rows)
    return replace(sheet, grids=[*grids, by_role])


def rating_facts(rating: Rating, wording: Wording) -> list[Fact]:
    season = rating.season
    days = [day for game in rating.games if (day := day_of(game.started))]
    ends = (season.first_day or min(days, default=None), season.last_day or max(days, default=None))
    winners = Counter(game.winner for game in rating.counted)
    facts: dict[str, Cell | None] = {
        "club": rating.club,
        "period": " \u2013 ".join(dict.fromkeys(wording.day(day) for day in ends if day)),
        "games": winners.total(),
        "red_wins": winners["red"],
        "black_wins": winners["black"],
        "draws": winners["draw"] or "",
        "min_games": season.min_games if season.min_games > 1 else "",
    }
    return wording.facts(facts)


def rating_subtitle(rating: Rating, wording: Wording) -> str:
    """The facts on one line, without the club, which stands in the title."""
    facts = rating_facts(replace(rating, club=""), wording)
    return " · ".join(f"{name}: {wording.cell(value)}" for name, value, _ in facts)


def rating_warnings(rating: Rating, wording: Wording) -> Iterator[str]:
    if rating.without_roles:
        yield wording.texts("rating.without_roles", count=len(rating.without_roles))
    if rating.without_names:
        yield wording.texts("rating.without_names", count=len(rating.without_names))


def results_grid(rating: Rating, wording: Wording) -> Grid:
    """A row for each player in each game."""
    spelling = {name_key(line.name): line.name for line in rating.lines}
    rows = []
    for game in rating.games:
        about_game = _about_game(game, wording)
        for seat in game.seats:
            name = spelling.get(name_key(seat.name or ""), seat.name or "")
            rows.append([*about_game, seat.seat, name, *_result(seat, wording)])
    header = [wording.texts(f"column.{name}") for name in _RESULT_WIDTHS]
    return Grid(wording.texts("title.results"), header, list(_RESULT_WIDTHS.values()), rows)


def _rating_row(line: RatingLine, wording: Wording) -> list[Cell]:
    name = f"{line.name} *" if line.without_roles else line.name
    start: list[Cell] = [line.place or NO_FIGURE, name]
    if line.average is None:
        return start + [NO_FIGURE] * (len(_RATING_WIDTHS) + len(Role) - len(start))
    return [
        *start,
        wording.hundredths(line.points),
        wording.hundredths(line.average),
        line.games,
        line.wins,
        wording.percent(line.wins / line.games),
        wording.hundredths(line.extra),
        *(f"{wins}/{games}" if games else NO_FIGURE for games, wins in line.roles.values()),
    ]


def _about_game(game: Protocol, wording: Wording) -> list[Cell]:
    started = datetime.fromisoformat(game.started) if game.started else None
    table = game.head.table
    return [
        started.date() if started else "",
        started.time() if started else "",
        game.game,
        int(table) if re.fullmatch(r"[1-9]\d{0,8}", table) else table,
        game.head.judge,
        wording.texts(f"winner.{game.winner}"),
    ]


def _result(seat: SeatLine, wording: Wording) -> list[Cell]:
    """Without the roles, what depends on them is left empty: it is unknown, not zero."""
    if seat.role is None:
        unknown = wording.texts("rating.unknown_role")
        return [unknown, "", seat.fouls, seat.technical_fouls, "", "", seat.penalty, seat.bonus, ""]
    return [
        wording.texts(f"role.{seat.role}"),
        int(seat.won),
        seat.fouls,
        seat.technical_fouls,
        seat.win_points,
        seat.best_move_points,
        seat.penalty,
        seat.bonus,
        seat.points,
    ]
