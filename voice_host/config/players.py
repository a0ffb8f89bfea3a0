"""Ten names, from a plain list or a spreadsheet's CSV."""

from pathlib import Path

from voice_host.config.rows import Row, read_rows
from voice_host.engine.roles import SEATS
from voice_host.errors import HostError, at_line
from voice_host.files.reading import KILOBYTE, read_text
from voice_host.phrases.language import in_any_language
from voice_host.phrases.lexicon import name_key, plain

_SIZE_LIMIT = 64 * KILOBYTE
_LONGEST_NAME = 60
_HALF = len(SEATS) // 2


def read_players(path: Path) -> tuple[str, ...]:
    """The names in seat order: as numbered in the file, or else as listed."""
    rows, column = _players_rows(read_rows(read_text(path, _SIZE_LIMIT)))
    if len(rows) != len(SEATS):
        line = rows[: len(SEATS) + 1][-1].line if rows else 1
        raise at_line(path, line, HostError("players.not_ten", count=len(rows)))

    first_lines: dict[str, int] = {}
    for row in rows:
        name = row.cell(column)
        if not 0 < len(name) <= _LONGEST_NAME:
            raise at_line(path, row.line, HostError("players.bad_name", most=_LONGEST_NAME))
        if first := first_lines.get(name_key(name)):
            raise at_line(path, row.line, HostError("players.twice", name=name, first=first))
        first_lines[name_key(name)] = row.line
    return tuple(row.cell(column) for row in _by_seat(path, rows, column))


def _by_seat(path: Path, rows: list[Row], name_column: int) -> list[Row]:
    """The seats are in the first column, or else in the only one beside the names."""
    column = 1 if name_column == 0 and len(rows[0].cells) == 2 else 0
    seats = [row.number(column) for row in rows]
    if sorted(seats) == list(SEATS):
        return sorted(rows, key=lambda row: row.number(column))
    for n, row in enumerate(rows):
        if name_column and set(seats) <= set(SEATS) and seats[n] in seats[:n]:
            raise at_line(path, row.line, HostError("players.seat_twice", seat=seats[n]))
    return rows


def _players_rows(rows: list[Row]) -> tuple[list[Row], int]:
    """And the column of their names.

    Only a row that is recognisably no name is dropped: an eleventh player must not vanish.
    """
    column = None
    for n, row in enumerate(rows[:_HALF]):
        cells = [plain(cell).strip() for cell in row.cells]
        if named := [
            cells.index(word) for word in in_any_language("name_headings") if word in cells
        ]:
            rows, column = rows[n + 1 :], named[0] if len(cells) > 1 else None
            break
    if sum(bool(row.number() and row.cells[1:]) for row in rows) > _HALF:
        # In a numbered table, a lone word in the numbers' column is a title or a total.
        rows = [row for row in rows if row.number() or any(row.cells[1:])]
        if column is None and not rows[0].number() and len(rows) > len(SEATS):
            rows = rows[1:]  # A header in words that we do not know.
    while column is None and len(rows) > 1 and _is_title(rows[0], rows[1:]):
        rows = rows[1:]
    return rows, _first_column_of_words(rows) if column is None else column


def _is_title(row: Row, below: list[Row]) -> bool:
    words = plain(row.filled[0]).split()
    sounds_like_one = len(words) > 1 and any(
        word in in_any_language("list_titles") for word in words
    )
    narrower = len(row.filled) < min(len(each.filled) for each in below[-_HALF:])
    return row.filled[0].endswith(":") or (
        len(below) >= len(SEATS) and (sounds_like_one or narrower)
    )


def _first_column_of_words(rows: list[Row]) -> int:
    columns = range(max((len(row.cells) for row in rows), default=0))
    return next(
        (n for n in columns if sum(bool(row.cell(n)) and not row.number(n) for row in rows) > 1), 0
    )
