"""A rating put into words and tables."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from voice_host.engine.roles import Role
from voice_host.paper.rating import Rating, RatingLine, day_of
from voice_host.paper.sheets import NO_FIGURE, Cell, Fact, Grid, Sheet, Wording, span
from voice_host.paper.tournament_games import Missing
from voice_host.phrases.language import Texts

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
_PART_WIDTHS = {
    "place": 4.2,
    "name": 16.5,
    "score": 7.4,
    "average": 6.6,
    "games": 3.6,
    "for_wins": 5.2,
    "best_move": 5.6,
    "bonus": 4.6,
    "penalties": 5.9,
    "compensated": 6,
    "wins": 4.7,
    "leading_wins": 6.3,
    "killed_first": 5.5,
}
_NEVER_BLANK = ("score", "average", "for_wins", "wins", "leading_wins", "killed_first")


def rating_sheet(rating: Rating, wording: Wording) -> Sheet:
    """To be read; a workbook has its own table, to be sorted and summed."""
    texts, columns = wording.texts, _PART_WIDTHS if rating.has_parts else _RATING_WIDTHS
    header, widths = [texts(f"column.{name}") for name in columns], list(columns.values())
    if not rating.has_parts:
        header += [texts(f"role.{role}") for role in Role]
        widths += [_ROLE_WIDTH] * len(Role)

    def row(line: RatingLine) -> list[Cell]:
        cells: list[Cell] = [NO_FIGURE] * len(header)
        if line.games:
            cells = _row_with_parts(line) if rating.has_parts else _row_with_roles(line, wording)
        return [cells[0], f"{line.name} *" if line.without_roles else line.name, *cells[2:]]

    placed = [row(line) for line in rating.lines if line.place]
    others = [row(line) for line in rating.lines if not line.place]
    grids = [Grid("", header, widths, placed), Grid(too_few(rating, texts), header, widths, others)]
    notes = [
        how_placed(rating, texts),
        texts(f"rating.{'parts' if rating.has_parts else 'by_role'}"),
    ]
    notes += rating_warnings(rating, wording)
    if starred := [line for line in rating.lines if line.without_roles]:
        counts = ", ".join(f"{line.name} ({line.without_roles})" for line in starred)
        notes.append(texts("rating.starred", names=counts))
    return Sheet(
        rating_title(rating, texts),
        rating_facts(rating, wording),
        [grid for grid in grids if grid.rows],
        notes=notes,
    )


def rating_title(rating: Rating, texts: Texts) -> str:
    return texts("title.tournament" if rating.season.tournament else "title.rating")


def too_few(rating: Rating, texts: Texts) -> str:
    return texts("rating.too_few", count=max(rating.season.min_games, 1))


def how_placed(rating: Rating, texts: Texts) -> str:
    return texts(f"rating.{'fsm_' if rating.has_fsm_places else ''}by_{rating.season.by}")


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
        "tournament": str(season.tournament or ""),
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
    return wording.in_a_line(rating_facts(replace(rating, club=""), wording))


def rating_warnings(rating: Rating, wording: Wording) -> Iterator[str]:
    if (missing := rating.missing) and missing.games:
        games = "; ".join(_missing(missing, wording.texts))
        yield wording.texts("rating.missing", number=missing.tournament, games=games)
    for game in rating.replayed:
        yield wording.texts("rating.replayed", game=wording.name(game.title))
    for game in rating.counted:
        if game.head.round and not all(seat.name for seat in game.seats):
            yield wording.texts("rating.nameless_seat", game=wording.name(game.title))
    others = [game for game in rating.counted if not game.fsm_2024]
    if rating.season.tournament and 0 < len(others) < len(rating.counted):
        games = ", ".join(wording.name(game.title) for game in others)
        yield wording.texts("rating.other_scoring", games=games)
    if rating.without_roles:
        yield wording.texts("rating.without_roles", count=len(rating.without_roles))
    if rating.without_names:
        yield wording.texts("rating.without_names", count=len(rating.without_names))


def figures_of(line: RatingLine) -> dict[str, Cell]:
    """By column. What a player with no counted game cannot have is empty."""
    points = {
        "score": line.points,
        "average": line.average or 0,
        "win_share": line.wins / (line.games or 1),
        "extra": line.extra,
        "for_wins": line.win_points,
        "best_move": line.best_move_points,
        "bonus": line.bonus,
        "penalties": line.penalty,
        "compensated": line.compensation,
    }
    return {
        "place": line.place or "",
        "name": line.name,
        "games": line.games,
        "wins": line.wins,
        "leading_wins": line.leading_wins,
        "killed_first": line.killed_first,
        **(points if line.games else dict.fromkeys(points, "")),
    }


def _row_with_parts(line: RatingLine) -> list[Cell]:
    """Nothing is rounded further, so the parts add up."""
    figures = figures_of(line)
    return [figures[name] or (0 if name in _NEVER_BLANK else NO_FIGURE) for name in _PART_WIDTHS]


def _row_with_roles(line: RatingLine, wording: Wording) -> list[Cell]:
    return [
        line.place or NO_FIGURE,
        line.name,
        wording.hundredths(line.points),
        wording.hundredths(line.average or 0),
        line.games,
        line.wins,
        wording.percent(line.wins / line.games),
        wording.hundredths(line.extra),
        *(f"{wins}/{games}" if games else NO_FIGURE for games, wins in line.roles.values()),
    ]


def _missing(missing: Missing, texts: Texts) -> Iterator[str]:
    for table in sorted({table for _, table in missing.games}):
        rounds = [number for number, its_table in missing.games if its_table == table]
        firsts = [number for number in rounds if number - 1 not in rounds]
        lasts = [number for number in rounds if number + 1 not in rounds]
        runs = map(span, zip(firsts, lasts, strict=True))
        key = "rating.rounds_at" if rounds[1:] else "rating.round_at"
        yield texts(key, table=table, rounds=", ".join(runs))
