"""Tables as an .xlsx workbook, in which text stays text."""

import io
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, time
from typing import Any

from openpyxl import Workbook
from openpyxl.cell import WriteOnlyCell
from openpyxl.styles import Alignment, Font, PatternFill
from openpyxl.utils import get_column_letter

from voice_host.club.names import tidy
from voice_host.paper.sheets import Cell, Grid, Wording

_PAGE_MARGIN_INCHES = 0.4
_FILTER_BUTTON_WIDTH = 2
_HEADER_HEIGHT_POINTS = 46
_LINE_SPACING = 1.6
_LETTER_WIDTH = 1.15
"""A column is measured in digits, and letters are wider."""
_HEADING_FONTS = Font(name="Calibri", size=20, bold=True), Font(name="Calibri", size=12)
_HEADER_FONT = Font(name="Calibri", size=11, bold=True, color="FFFFFF")
_HEADER_FILL = PatternFill("solid", fgColor="22252B")
_CENTRED = Alignment(horizontal="center", vertical="center", wrap_text=True)
_LEFT = Alignment(horizontal="left", vertical="center", wrap_text=True)


@dataclass
class Page:
    grid: Grid
    heading: tuple[str, str] | None = None
    """A title, and a line of facts."""
    formats: Sequence[str] = ()
    """By column. Without them, each cell has the one for its type."""
    notes: Sequence[str] = ()
    first_scrolled_column: str = "A"


def workbook(pages: Sequence[Page], wording: Wording) -> bytes:
    book, file = Workbook(write_only=True), io.BytesIO()
    book.properties.creator = "voice-host"
    by_type = {date: wording.texts("workbook_date"), time: "hh:mm", str: "@"}
    for page in pages:
        sheet = _begin_sheet(book, page)
        for row in page.grid.rows:
            formats = page.formats or [by_type.get(type(value), "General") for value in row]
            sheet.append([_cell(sheet, *each) for each in zip(row, formats, strict=True)])
        if page.notes:
            sheet.append([])
        for note in page.notes:
            sheet.append([_cell(sheet, note, "@")])
    book.save(file)
    return file.getvalue()


def _begin_sheet(book: Workbook, page: Page) -> Any:
    """With a header that stays in view and can filter; printed a page wide."""
    grid, heading = page.grid, list(zip(page.heading or (), _HEADING_FONTS, strict=False))
    sheet = book.create_sheet(grid.title)
    for column in range(len(grid.header)):
        sheet.column_dimensions[get_column_letter(column + 1)].width = _width(grid, column)
    header_row, last_column = len(heading) + 1, get_column_letter(len(grid.header))
    sheet.row_dimensions[header_row].height = _HEADER_HEIGHT_POINTS
    sheet.freeze_panes = f"{page.first_scrolled_column}{header_row + 1}"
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
