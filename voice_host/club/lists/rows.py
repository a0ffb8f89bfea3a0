"""A pasted list, a CSV file or a workbook, as tidy rows of cells."""

import csv
import io
import re
import warnings
import zipfile
from collections.abc import Iterable
from typing import NamedTuple

from voice_host.club.lists.lines import words
from voice_host.club.names import names_in_a_row, tidy
from voice_host.engine.roles import SEATS
from voice_host.errors import HostError
from voice_host.files.reading import KILOBYTE

_NO_DELIMITER = "\x1f"
_LARGEST_UNPACKED_BYTES = 16 * KILOBYTE * KILOBYTE
_MOST_ROWS, _MOST_COLUMNS = 2000, 50
_FEWEST_COMMAS_IN_PROSE = 3
_SIGN_OF_A_TABLE = re.compile(r'[;\t|]|,"|,,|(^|,) *\d+ *(,|$)', re.MULTILINE)


class Row(NamedTuple):
    line: int
    cells: list[str]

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
    text = re.sub(r"\Asep=.", "", text)
    if _is_prose(text):
        numbered = enumerate(text.split("\n"), 1)
        return _tidied(Row(n, [part]) for n, line in numbered for part in _parts(line))
    delimiter = _delimiter(text)
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
    rows = [Row(reader.line_num, cells) for cells in reader]
    if delimiter == _NO_DELIMITER:
        # In a plain list, a quotation mark that is never closed must not swallow the next lines.
        lines = enumerate(text.split("\n"), 1)
        rows = [Row(n, [re.sub(r'^\s*"(.*)"\s*$', r"\1", line)]) for n, line in lines]
    return _tidied(rows)


def workbook_rows(content: bytes, source: object) -> list[Row]:
    """The sheet that was open when the workbook was saved. A formula gives its last value."""
    import openpyxl

    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            if sum(part.file_size for part in archive.infolist()) > _LARGEST_UNPACKED_BYTES:
                raise HostError("players.huge_workbook", path=source, rows=_MOST_ROWS)
        with warnings.catch_warnings(action="ignore"):  # About styles, which are not read.
            book = openpyxl.load_workbook(io.BytesIO(content), read_only=True, data_only=True)
            sheet = book.active or book.worksheets[0]
            sheet.reset_dimensions()  # Some programs state them wrongly.
            values = list(
                sheet.iter_rows(max_row=_MOST_ROWS + 1, max_col=_MOST_COLUMNS, values_only=True)
            )
    except HostError:
        raise
    except Exception as error:  # openpyxl lets through whatever its parsers raise.
        raise HostError("players.damaged_workbook", path=source) from error
    rows = _tidied(
        Row(n, ["" if value is None else str(value) for value in row])
        for n, row in enumerate(values, 1)
    )
    if rows and rows[-1].line > _MOST_ROWS:
        raise HostError("players.huge_workbook", path=source, rows=_MOST_ROWS)
    return rows


def _tidied(untidy: Iterable[Row]) -> list[Row]:
    """Without empty rows, comments or empty columns. A list on one line becomes a column."""
    rows = [Row(row.line, [cell and tidy(cell) for cell in row.cells]) for row in untidy]
    rows = [row for row in rows if row.filled and not re.match(r"# \D", row.cells[0])]
    used = sorted({n for row in rows for n, cell in enumerate(row.cells) if cell})
    if len(rows) == 1:
        return [Row(rows[0].line, [part]) for part in _one_row(rows[0])]
    return [Row(row.line, [row.cell(n) for n in used]) for row in rows]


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
