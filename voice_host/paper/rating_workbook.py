"""The rating and the results behind it, as a workbook."""

from voice_host.engine.roles import Role
from voice_host.paper import rating_sheets as worded
from voice_host.paper.rating import Rating, RatingLine
from voice_host.paper.results_grid import results_grid
from voice_host.paper.sheets import Cell, Grid, Wording, dotted
from voice_host.paper.workbook import Page, workbook

_POINTS, _EXACT_POINTS = "0.00", "0.00##"
_COLUMNS = {
    "place": (9, "0"),
    "name": (28, "@"),
    "score": (10, _POINTS),
    "average": (11, _POINTS),
    "games": (8, "0"),
    "wins": (9, "0"),
    "win_share": (9, "0%"),
    "extra": (11, _POINTS),
}
_WITH_PARTS = _COLUMNS | {
    **dict.fromkeys(("score", "average"), (10, _EXACT_POINTS)),
    **dict.fromkeys(("for_wins", "best_move", "bonus", "penalties"), (9, _POINTS)),
    "compensated": (9, _EXACT_POINTS),
    **dict.fromkeys(("leading_wins", "killed_first"), (10, "0")),
}
_COUNT_WIDTH = 8


def rating_workbook(rating: Rating, wording: Wording) -> bytes:
    return workbook([_rating(rating, wording), Page(results_grid(rating, wording))], wording)


def _rating(rating: Rating, wording: Wording) -> Page:
    texts, columns = wording.texts, _WITH_PARTS if rating.has_parts else _COLUMNS
    counts = [
        texts(f"column.role_{what}", role=texts(f"role.{role}"))
        for role in Role
        for what in ("games", "wins")
    ]
    if rating.without_roles:
        counts.append(texts("column.without_roles"))

    def row(line: RatingLine) -> list[Cell]:
        figures, by_role = worded.figures_of(line), [n for it in line.roles.values() for n in it]
        others: list[Cell] = [*by_role, line.without_roles or ""]
        return [*(figures[name] for name in columns), *others[: len(counts)]]

    grid = Grid(
        texts("title.rating"),
        [*(texts(f"column.{name}") for name in columns), *counts],
        [*(width for width, _ in columns.values()), *[_COUNT_WIDTH] * len(counts)],
        [row(line) for line in rating.lines],
    )
    title = dotted(rating.club, worded.rating_title(rating, texts))
    return Page(
        grid,
        heading=(title, worded.rating_subtitle(rating, wording)),
        formats=[*(form for _, form in columns.values()), *["0"] * len(counts)],
        notes=[worded.how_placed(rating, texts), *worded.rating_warnings(rating, wording)],
        first_scrolled_column="C",
    )
