"""Sheets as PDF: a page for each game."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import BinaryIO

from reportlab.platypus import Flowable

from voice_host.paper.pdf import BOLD, HEAVY, Document, paragraph
from voice_host.paper.sheets import Sheet, Wording, figure_columns

_ROWS_A_PAGE = 36


def write_sheets(file: BinaryIO, sheets: Sequence[Sheet], wording: Wording, paper: str) -> None:
    pdf = Document(file, paper, sheets[0].title)
    for sheet in sheets:
        first, *others = sheet.grids
        for start in range(0, max(1, len(first.rows)), _ROWS_A_PAGE):
            part = replace(first, rows=first.rows[start : start + _ROWS_A_PAGE])
            pdf.one_page(list(_page(pdf, replace(sheet, grids=[part, *others]), wording)))
    pdf.save()


def _page(pdf: Document, sheet: Sheet, wording: Wording) -> Iterator[Flowable]:
    yield paragraph(sheet.title, 20, HEAVY)
    facts = [[name for name, _ in sheet.facts], [wording.cell(value) for _, value in sheet.facts]]
    if len(sheet.facts) > 1:
        yield pdf.table(facts, [6 + min(len(value), 30) for value in facts[1]])
    else:
        yield paragraph(": ".join(row[0] for row in facts), 10)
    for grid in sheet.grids:
        yield paragraph(grid.title, 11, BOLD, above=14)
        rows = [grid.header, *([wording.cell(value) for value in row] for row in grid.rows)]
        yield pdf.table(rows, grid.widths, centred=figure_columns(grid))
    if sheet.to_sign:
        yield paragraph(f"{wording.texts('notes')} {'_' * 96}", 10, above=26)
        yield paragraph(wording.texts("signature", line="_" * 28), 10, above=22)
