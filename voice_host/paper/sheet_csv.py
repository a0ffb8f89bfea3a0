"""Sheets as CSV that Excel opens correctly in the sheet's language."""

import csv
import io
import re
from collections.abc import Iterable

from voice_host.paper.sheets import Cell, Sheet, Wording

_NOT_PLAIN_TEXT = re.compile(r"\s*[-=+@\uff1d\uff0b\uff0d\uff20]|[\d\s.,/:%eE+-]*\d[\d\s.,/:%-]*$")


def sheets_csv(sheets: Iterable[Sheet], wording: Wording) -> bytes:
    def written(value: Cell) -> str:
        if not isinstance(value, str):
            return wording.cell(value)
        # An apostrophe stops a spreadsheet from taking a name for a formula, a number or a date.
        return "'" * bool(_NOT_PLAIN_TEXT.match(value)) + value.replace("\n", "; ")

    text = io.StringIO()
    writer = csv.writer(text, delimiter=wording.texts("csv_separator"))
    for sheet in sheets:
        writer.writerow([sheet.title])
        writer.writerows(map(written, fact) for fact in sheet.facts)
        for grid in sheet.grids:
            writer.writerows([[], grid.header, *(map(written, row) for row in grid.rows)])
        writer.writerow([])
    return text.getvalue().encode("utf-8-sig")
