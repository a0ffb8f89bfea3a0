"""The rating and the results behind it, as an .xlsx workbook."""

import io
from datetime import date, time
from typing import Any

from openpyxl import Workbook
from openpyxl.cell import WriteOnlyCell
from openpyxl.styles import Alignment, Font, PatternFill
from openpyxl.utils import get_column_letter

from voice_host.club.names import tidy
from voice_host.engine.roles import Role
from voice_host.paper.rating import Rating, RatingLine
from voice_host.paper.rating_sheets import rating_subtitle, rating_warnings, results_grid
from voice_host.paper.sheets import Cell, Grid, Wording

_RATING_COLUMNS = {
    "place": (9, "0"),
    "name": (28, "@"),
    "score": (10, "0.00"),
    "average": (11, "0.00"),
    "games": (8, "0"),
    "wins": (9, "0"),
    "win_share": (9, "0%"),
    "extra": (11, "0.00"),
}
_COUNT_WIDTH = 8
_PAGE_MARGIN_INCHES = 0.4
_FILTER_BUTTON_WIDTH = 2
_HEADER_HEIGHT_POINTS = 46
_LINE_SPACING = 1.6
_LETTER_WIDTH = 1.15
"""A column is measured in digits, and letters are wider."""
_TITLE_FONT = Font(name="Calibri", size=20, bold=True)
_FACTS_FONT = Font(name="Calibri", size=12)
_HEADER_FONT = Font(name="Calibri", size=11, bold=True, color="FFFFFF")
_HEADER_FILL = PatternFill("solid", fgColor="22252B")
_CENTRED = Alignment(horizontal="center", vertical="center", wrap_text=True)
_LEFT = Alignment(horizontal="left", vertical="center", wrap_text=True)


def rating_workbook(rating: Rating, wording: Wording) -> bytes:
    book = Workbook(write_only=True)
    book.properties.creator = "voice-host"
    _add_rating(book, rating, wording)
    _add_results(book, results_grid(rating, wording), wording)
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def _add_rating(book: Workbook, rating: Rating, wording: Wording) -> None:
    texts = wording.texts
    counts = [
        texts(f"column.role_{what}", role=texts(f"role.{role}"))
        for role in Role
        for what in ("games", "wins")
    ]
    if rating.without_roles:
        counts.append(texts("column.without_roles"))
    grid = Grid(
        texts("title.rating"),
        [*(texts(f"column.{name}") for name in _RATING_COLUMNS), *counts],
        [*(width for width, _ in _RATING_COLUMNS.values()), *[_COUNT_WIDTH] * len(counts)],
        [_figures(line) for line in rating.lines],
    )
    formats = [*(form for _, form in _RATING_COLUMNS.values()), *["0"] * len(counts)]
    title = f"{rating.club} · {grid.title}" if rating.club else grid.title
    heading = [(title, _TITLE_FONT), (rating_subtitle(rating, wording), _FACTS_FONT)]
    sheet = _begin_sheet(book, grid, heading, first_scrolled_column="C")
    for row in grid.rows:
        sheet.append([_cell(sheet, *each) for each in zip(row, formats, strict=False)])
    sheet.append([])
    for note in (texts(f"rating.by_{rating.season.by}"), *rating_warnings(rating, wording)):
        sheet.append([_cell(sheet, note, "@")])


def _figures(line: RatingLine) -> list[Cell]:
    return [
        line.place or "",
        line.name,
        line.points if line.games else "",
        "" if line.average is None else line.average,
        line.games,
        line.wins,
        line.wins / line.games if line.games else "",
        line.extra if line.games else "",
        *(count for result in line.roles.values() for count in result),
        line.without_roles or "",
    ]


def _add_results(book: Workbook, grid: Grid, wording: Wording) -> None:
    formats = {date: wording.texts("workbook_date"), time: "hh:mm", str: "@"}
    sheet = _begin_sheet(book, grid, [], first_scrolled_column="A")
    for row in grid.rows:
        sheet.append([_cell(sheet, value, formats.get(type(value), "General")) for value in row])


def _begin_sheet(
    book: Workbook, grid: Grid, heading: list[tuple[str, Font]], *, first_scrolled_column: str
) -> Any:
    """With a header that stays in view and can filter; printed a page wide."""
    sheet = book.create_sheet(grid.title)
    for column in range(len(grid.header)):
        sheet.column_dimensions[get_column_letter(column + 1)].width = _width(grid, column)
    header_row, last_column = len(heading) + 1, get_column_letter(len(grid.header))
    sheet.row_dimensions[header_row].height = _HEADER_HEIGHT_POINTS
    sheet.freeze_panes = f"{first_scrolled_column}{header_row + 1}"
    sheet.auto_filter.ref = f"A{header_row}:{last_column}{header_row + len(grid.rows)}"
    sheet.sheet_properties.pageSetUpPr.fitToPage = True
    sheet.page_setup.orientation, sheet.page_setup.fitToHeight = "landscape", 0
    sheet.page_margins.left = sheet.page_margins.right = _PAGE_MARGIN_INCHES
    sheet.print_title_rows = f"{header_row}:{header_row}"
    if not heading:
        sheet.oddHeader.left.text = "&A"  # The sheet's title.
    for row, (text, font) in enumerate(heading, 1):
        sheet.row_dimensions[row].height = _LINE_SPACING * (font.size or 0)
        cell = _cell(sheet, text, "@")
        cell.font, cell.alignment = font, Alignment(vertical="center")
        sheet.append([cell])
    sheet.append(_header(sheet, grid))
    return sheet


def _width(grid: Grid, column: int) -> float:
    """Enough for its longest text."""
    texts = (cell for row in grid.rows if isinstance(cell := row[column], str))
    longest = _LETTER_WIDTH * max(map(len, texts), default=0)
    return max(grid.widths[column], longest) + _FILTER_BUTTON_WIDTH


def _header(sheet: Any, grid: Grid) -> list[Any]:
    cells = [_cell(sheet, name, "@") for name in grid.header]
    figures = grid.figure_columns
    for column, cell in enumerate(cells):
        cell.font, cell.fill = _HEADER_FONT, _HEADER_FILL
        cell.alignment = _CENTRED if column in figures else _LEFT
    return cells


def _cell(sheet: Any, value: Cell, number_format: str) -> Any:
    cell = WriteOnlyCell(sheet)
    cell.value = (tidy(value) or None) if isinstance(value, str) else value
    cell.number_format = number_format
    if isinstance(cell.value, str):
        cell.data_type = "s"  # Or openpyxl would take a name like "=1+1" for a formula.
    else:
        cell.alignment = _CENTRED
    return cell
