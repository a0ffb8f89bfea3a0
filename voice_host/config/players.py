"""Ten names, from a plain list or a spreadsheet's CSV."""

import csv
import io
import re
from pathlib import Path
from typing import NamedTuple

from voice_host.engine.roles import SEATS
from voice_host.errors import HostError, at_line
from voice_host.files.reading import KILOBYTE, read_text
from voice_host.phrases.language import languages, phrase_file
from voice_host.phrases.lexicon import name_key, plain

SIZE_LIMIT = 64 * KILOBYTE
LONGEST_NAME = 60
_NUMBER = re.compile(r"[#№]? ?(\d+)([.,]0+)?[.)]?")
_NUMBERED = re.compile(r"(\d{1,2})(?:[.):] ?| - | )(\S.*)")


class _Row(NamedTuple):
    line: int
    cells: list[str]


def read_players(path: Path) -> tuple[str, ...]:
    """The names in seat order: as numbered in the file, or else as listed."""
    rows = _rows(read_text(path, SIZE_LIMIT))
    if len(rows) == 1 and len(rows[0].cells) > 1:
        rows = [_Row(rows[0].line, [cell]) for cell in rows[0].cells if cell]
    rows, column = _below_heading(rows)
    if len(rows) != len(SEATS):
        line = rows[: len(SEATS) + 1][-1].line if rows else 1
        raise at_line(path, line, HostError("players.not_ten", count=len(rows)))

    numbers = [_number(row) for row in rows]
    if column is None:
        column = _name_column(rows)
    names = [row.cells[column] if column < len(row.cells) else "" for row in rows]
    seen: dict[str, int] = {}
    for row, name in zip(rows, names, strict=True):
        if not name or len(name) > LONGEST_NAME:
            raise at_line(path, row.line, HostError("players.bad_name", most=LONGEST_NAME))
        if (key := name_key(name)) in seen:
            raise at_line(path, row.line, HostError("players.twice", name=name, first=seen[key]))
        seen[key] = row.line
    if sorted(numbers) == list(SEATS):
        return tuple(name for _, name in sorted(zip(numbers, names, strict=True)))
    for n, (row, number) in enumerate(zip(rows, numbers, strict=True)):
        if all(numbers) and number in numbers[:n] and column:
            raise at_line(path, row.line, HostError("players.seat_twice", seat=number))
    return tuple(names)


def _rows(text: str) -> list[_Row]:
    text = re.sub(r"\Asep=.", "", text)
    lines = [line for line in text.split("\n") if line.strip()]
    delimiter = max(";\t,|", key=lambda mark: sum(mark in line for line in lines))
    if 2 * sum(delimiter in line for line in lines) <= len(lines):
        delimiter = "\x1f"  # A plain list, where a comma is part of a name.
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
    rows = [_Row(reader.line_num, [_tidy(cell) for cell in cells]) for cells in reader]
    rows = [
        row
        for row in rows
        if (any(row.cells) and not re.match(r"#( |$)", row.cells[0]))
        or (row.cells[1:] and row.cells[0] == "#")
    ]
    while rows and not any(row.cells[0] for row in rows):
        rows = [_Row(row.line, row.cells[1:]) for row in rows]
    numbered = [_NUMBERED.fullmatch(row.cells[0]) for row in rows]
    if sum(map(bool, numbered)) >= len(SEATS) - 1:
        rows = [
            _Row(row.line, [*found.groups(), *row.cells[1:]]) if found else row
            for row, found in zip(rows, numbered, strict=True)
        ]
    return rows


def _tidy(cell: str) -> str:
    return "".join(letter for letter in " ".join(cell.split()) if letter.isprintable())


def _below_heading(rows: list[_Row]) -> tuple[list[_Row], int | None]:
    """The players' rows, and the names' column if a header gives it.

    Only a row that is recognisably no name is dropped: an eleventh player must not vanish.
    """
    headings = [
        word for code in languages() for word in phrase_file(code, "commands")["name_headings"]
    ]
    titles = {word for code in languages() for word in phrase_file(code, "commands")["list_titles"]}
    numbered = [row for row in rows if _number(row) and len(row.cells) > 1]
    is_numbered = len(numbered) > len(SEATS) // 2
    width = min((sum(map(bool, row.cells)) for row in rows[-len(SEATS) // 2 :]), default=1)
    for n, row in enumerate(rows):
        cells = [plain(cell).strip() for cell in row.cells]
        if named := [cells.index(word) for word in headings if word in cells]:
            if n + 1 < len(rows) and n < len(SEATS) // 2:
                body = [r for r in rows[n + 1 :] if r in numbered or not is_numbered]
                return body, named[0] if len(cells) > 1 else None
    if is_numbered:
        return numbered, None
    while len(rows) > 1:
        first = [cell for cell in rows[0].cells if cell]
        words = plain(first[0]).split()
        is_title = first[0].endswith(":") or (
            len(words) > 1 and titles & set(words) and len(rows) > len(SEATS)
        )
        if not (is_title or len(first) < width):
            break
        rows = rows[1:]
    return rows, None


def _number(row: _Row) -> int:
    found = _NUMBER.fullmatch(row.cells[0])
    return int(found[1]) if found else 0


def _name_column(rows: list[_Row]) -> int:
    """The first that is not all figures."""
    for column in range(max(len(row.cells) for row in rows)):
        cells = [row.cells[column] for row in rows if column < len(row.cells)]
        if any(cell and not _NUMBER.fullmatch(cell) for cell in cells):
            return column
    return 0
