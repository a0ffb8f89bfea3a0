"""Sheets as PDF: a page for each game."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import BinaryIO

from reportlab.platypus import Flowable, Spacer

from voice_host.paper.pdf import BOLD, HEAVY, Document, paragraph, with_pictures_named
from voice_host.paper.sheets import Fact, Sheet, Wording

_ROWS_A_PAGE = 36
_FACTS_IN_A_ROW = 5


def write_sheets(file: BinaryIO, sheets: Sequence[Sheet], wording: Wording, paper: str) -> None:
    pdf = Document(file, paper, sheets[0].title)
    for sheet in sheets:
        first, *others = sheet.grids
        for start in range(0, max(1, len(first.rows)), _ROWS_A_PAGE):
            part = replace(first, rows=first.rows[start : start + _ROWS_A_PAGE])
            pdf.one_page(list(_page(pdf, replace(sheet, grids=[part, *others]), wording)))
    pdf.save()


def _two_rows(facts: list[Fact]) -> list[list[Fact]]:
    half = len(facts) // 2 if len(facts) > _FACTS_IN_A_ROW else 0
    return [facts[:half], facts[half:]]


def _page(pdf: Document, sheet: Sheet, wording: Wording) -> Iterator[Flowable]:
    yield paragraph(sheet.title, 20, HEAVY)
    for facts in _two_rows(sheet.facts):
        names, values = [f.name for f in facts], [wording.cell(f.value) for f in facts]
        if len(facts) > 1:
            yield pdf.table([names, values], [6 + min(len(value), 30) for value in values])
            yield Spacer(0, 4)
        elif facts:
            yield paragraph(f"{names[0]}: {values[0]}", 10)
    for grid in sheet.grids:
        yield paragraph(grid.title, 11, BOLD, above=12)
        rows = [grid.header, *([wording.cell(value) for value in row] for row in grid.rows)]
        yield pdf.table(rows, grid.widths, centred=grid.figure_columns)
    if sheet.notes:
        yield paragraph(wording.texts("title.remarks"), 11, BOLD, above=12)
        yield paragraph(with_pictures_named("\n".join(sheet.notes)), 9)
    if sheet.to_sign:
        yield paragraph(f"{wording.texts('notes')} {'_' * 96}", 10, above=26)
        yield paragraph(wording.texts("signature", line="_" * 28), 10, above=22)
