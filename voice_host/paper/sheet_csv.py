"""Sheets as CSV that Excel opens correctly in the sheet's language."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

from voice_host.paper.sheets import Cell, Grid, Sheet, Wording

_NOT_PLAIN_TEXT = re.compile(r"\s*[-=+@\uff1d\uff0b\uff0d\uff20]|[\d\s.,/:%eE+-]*\d[\d\s.,/:%-]*$")


def sheets_csv(sheets: Iterable[Sheet], wording: Wording) -> bytes:
    rows: list[Sequence[Cell]] = []
    for sheet in sheets:
        rows += [[sheet.title], *((f.name, f.value) for f in sheet.facts if f.in_csv)]
        for grid in sheet.grids:
            rows += [[], grid.header, *grid.rows]
        if sheet.notes:
            rows += [[], *([note] for note in sheet.notes)]
        rows.append([])
    return _csv(rows, wording)


def grid_csv(grid: Grid, wording: Wording) -> bytes:
    return _csv([grid.header, *grid.rows], wording)


def _csv(rows: Iterable[Sequence[Cell]], wording: Wording) -> bytes:
    def written(value: Cell) -> str:
        if not isinstance(value, str):
            return wording.cell(value)
        # An apostrophe stops a spreadsheet from taking a name for a formula, a number or a date.
        guard = "'" if _NOT_PLAIN_TEXT.match(value) else ""
        return guard + value.replace("\n", "; ")

    text = io.StringIO()
    writer = csv.writer(text, delimiter=wording.texts("csv_separator"))
    writer.writerows(map(written, row) for row in rows)
    return text.getvalue().encode("utf-8-sig")
