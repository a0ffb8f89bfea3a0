"""A plain list or a spreadsheet's CSV, as tidy rows of cells."""

import csv
import io
import re
from typing import NamedTuple

_NUMBER = re.compile(r"[#№]? ?(\d+)([.,]0+)?[.)]?")
_NUMBERED_LINE = re.compile(r"(\d{1,2})(?:[.):] ?| - | )(?!0+$)(\S.*)")
_NO_DELIMITER = "\x1f"
_EMOJI_JOINER = "\u200d"


class Row(NamedTuple):
    line: int
    cells: list[str]

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    def number(self, column: int = 0) -> int:
        """Zero if the cell is no number."""
        found = _NUMBER.fullmatch(self.cell(column))
        return int(found[1]) if found else 0


def read_rows(text: str) -> list[Row]:
    """Without empty rows, comments or empty first columns. "1. Fox" becomes two cells."""
    text = re.sub(r"\Asep=.", "", text)
    reader = csv.reader(io.StringIO(text), delimiter=_delimiter(text), skipinitialspace=True)
    rows = [Row(reader.line_num, [_tidy(cell) for cell in cells]) for cells in reader]
    rows = [row for row in rows if row.filled and not row.cells[0].startswith("# ")]
    while rows and not any(row.cells[0] for row in rows):
        rows = [Row(row.line, row.cells[1:]) for row in rows]
    if len(rows) == 1:
        return [Row(rows[0].line, [cell]) for cell in rows[0].filled]
    numbered = {
        row.line: found for row in rows if (found := _NUMBERED_LINE.fullmatch(row.cells[0]))
    }
    if 2 * len(numbered) <= len(rows):
        return rows
    return [
        Row(row.line, [*numbered[row.line].groups(), *row.cells[1:]])
        if row.line in numbered
        else row
        for row in rows
    ]


def _delimiter(text: str) -> str:
    """One that most lines have. In a plain list, a comma is part of a name."""
    lines = [line for line in text.split("\n") if line.strip()]
    uses = {mark: sum(mark in line for line in lines) for mark in ";\t,|"}
    best = max(uses, key=lambda mark: uses[mark])
    return best if 2 * uses[best] > len(lines) else _NO_DELIMITER


def _tidy(cell: str) -> str:
    return "".join(
        letter
        for letter in " ".join(cell.split())
        if letter.isprintable() or letter == _EMOJI_JOINER
    )
