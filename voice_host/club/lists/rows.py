"""A pasted list or a CSV file, as tidy rows of cells."""

import csv
import io
import re
from collections.abc import Iterable
from typing import NamedTuple

from voice_host.club.lists.lines import words
from voice_host.club.names import TERMINAL_CODE, names_in_a_row, tidy
from voice_host.engine.roles import SEATS
from voice_host.errors import HostError

MOST_ROWS, MOST_COLUMNS = 2000, 200
_NO_DELIMITER = "\x1f"
_FEWEST_COMMAS_IN_PROSE = 3
_SIGN_OF_A_TABLE = re.compile(r'[;\t|]|,"|,,|(^|,) *\d+ *(,|$)', re.MULTILINE)


class UnclearLineError(Exception):
    def __init__(self, line: int, problem: HostError) -> None:
        self.line = line
        self.problem = problem


class Row(NamedTuple):
    line: int
    cells: list[str]
    is_hidden: bool = False

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    @property
    def text(self) -> str:
        return " ".join(self.filled)

    @property
    def is_label(self) -> bool:
        return self.text.endswith(":")

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


def text_rows(text: str) -> list[Row]:
    text = re.sub(r"\Asep=.", "", TERMINAL_CODE.sub("", text))
    if _is_prose(text):
        numbered = enumerate(text.split("\n"), 1)
        return tidied(Row(n, [part]) for n, line in numbered for part in _parts(line))
    delimiter = _delimiter(text)
    is_plain = delimiter == _NO_DELIMITER
    reader = csv.reader(
        io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=is_plain
    )
    try:
        rows = [Row(reader.line_num, cells) for cells in reader]
    except csv.Error:  # In a plain list, a stray quotation mark must not swallow the next lines.
        lines = enumerate(text.split("\n"), 1)
        rows = [Row(n, [re.sub(r'^\s*"(.*)"\s*$', r"\1", line)]) for n, line in lines]
    return tidied(rows)


def tidied(untidy: Iterable[Row]) -> list[Row]:
    """Without empty rows, comments or empty columns. A list on one line becomes a column."""
    rows = [row._replace(cells=[cell and tidy(cell) for cell in row.cells]) for row in untidy]
    rows = [row for row in rows if row.filled and not re.match(r"# \D|```", row.cells[0])]
    if len(rows) == 1:
        rows = [rows[0]._replace(cells=[part]) for part in _one_row(rows[0])]
    used = sorted({n for row in rows for n, cell in enumerate(row.cells) if cell})
    if len(rows) > MOST_ROWS or len(used) > MOST_COLUMNS:
        problem = HostError("players.huge_table", rows=MOST_ROWS, columns=MOST_COLUMNS)
        raise UnclearLineError(rows[: MOST_ROWS + 1][-1].line, problem)
    return [row._replace(cells=[row.cell(n) for n in used]) for row in rows]


def _one_row(row: Row) -> list[str]:
    first, *others = row.filled
    return [*_parts(first), *others]


def _is_prose(text: str) -> bool:
    """Too few lines for a player each, and commas as people write them."""
    lines = [line for line in text.split("\n") if line.strip()]
    has_commas = any(len(re.findall(r",( |$)", line)) >= _FEWEST_COMMAS_IN_PROSE for line in lines)
    return has_commas and len(lines) < len(SEATS) and not _SIGN_OF_A_TABLE.search(text)


def _parts(line: str) -> list[str]:
    """«Игроки: Лиса, Сова и Кит» is a label and three names."""
    label = re.match(r"[^,]*:(?!\d)", line)
    names = names_in_a_row(line[label.end() :] if label else line, words("conjunctions"))
    return [label[0], *names] if label else names


def _delimiter(text: str) -> str:
    """One that most lines have. In a plain list, a comma is part of a name."""
    lines = [line for line in text.split("\n") if line.strip()]
    uses = {mark: sum(mark in line for line in lines) for mark in ";\t,|"}
    best = max(uses, key=lambda mark: uses[mark])
    return best if 2 * uses[best] > len(lines) else _NO_DELIMITER
