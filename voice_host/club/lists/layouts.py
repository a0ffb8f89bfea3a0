"""Which rows of a list are players, in each of its three layouts: marked, plain, or a table."""

import re
from collections.abc import Callable, Sequence
from itertools import dropwhile, pairwise
from typing import NamedTuple

from voice_host.club.lists import lines
from voice_host.club.lists.rows import Row, UnclearLineError
from voice_host.club.names import MOST_PLAYERS, name_key
from voice_host.engine.roles import SEATS
from voice_host.errors import HostError

_ROWS_ABOVE_A_HEADER = 5
_NEARLY_ALL = 0.8


class Listed(NamedTuple):
    line: int
    name: str
    number: int | None = None


def listed_players(rows: list[Row]) -> list[Listed]:
    rows = _without_free_places(_without_footer(rows))
    if _most([len(row.filled) > 1 for row in rows]):
        return _table(rows)
    for unmark in (lines.numbered, lines.bulleted, lines.numbered_after):
        if _most([unmark(row.text) is not None for row in rows]):
            return _marked(rows, unmark)
    return _plain(rows)


def _without_footer(rows: list[Row]) -> list[Row]:
    """A list ends where its reserves, its address or its total begin."""
    for n in range(max(len(SEATS), len(rows) // 3), len(rows)):
        if len(rows[n].filled) == 1 and _is_about_the_evening(rows[n]):
            rows = rows[:n]
            break
    above = dropwhile(lambda row: lines.is_total(row.text) or _is_fact(row), reversed(rows))
    return list(above)[::-1]


def _is_about_the_evening(row: Row) -> bool:
    """«Запасные» or «Начало в 19:00», but not a player called «Начало»."""
    text = row.text
    if lines.opens_with(text, "reserves"):
        return lines.is_title(text) or " ".join(lines.words_of(text)) in lines.words("reserves")
    return lines.opens_with(text, "facts") and (lines.is_title(text) or lines.is_phrase(text))


def _is_fact(row: Row) -> bool:
    """A label and its value, in two cells: «Дата», «06.03.2026»."""
    label = row.filled[0]
    is_label = label.endswith(":") or " ".join(lines.words_of(label)) in lines.words("facts")
    return is_label and len(row.filled) == 2 and not _headings_in(row)


def _without_free_places(rows: list[Row]) -> list[Row]:
    """A number or a bullet that nobody has signed up for."""
    for unmark in (lines.numbered, lines.bulleted):
        marks = [unmark(row.text) for row in rows]
        if _most([mark is not None for mark in marks]):
            pairs = zip(rows, marks, strict=True)
            return [row for row, mark in pairs if not (mark and lines.is_blank(mark.name))]
    return rows


def _marked(rows: list[Row], unmark: Callable[[str], lines.Marked | None]) -> list[Listed]:
    """Above the marks are titles, and below them may be remarks. Between, each line has one."""
    below = list(dropwhile(lambda row: unmark(row.text) is None, rows))
    titles = rows[: len(rows) - len(below)]
    while unmark(below[-1].text) is None and _is_remark(below[-1].text):
        below.pop()
    players = []
    for row in below:
        marked = unmark(row.text)
        if marked is None:
            raise _unclear(row, "players.unmarked")
        players.append(Listed(row.line, *marked))
    if titles and all(each.number and each.number > 1 for each in players):
        raise _unclear(titles[-1], "players.unmarked")
    if players[0].number == 1 and _only_count([each.number for each in players]):
        return [each._replace(number=None) for each in players]
    return players


def _is_remark(text: str) -> bool:
    return lines.is_title(text) or lines.is_sentence(text) or lines.is_phrase(text)


def _only_count(numbers: Sequence[int | None]) -> bool:
    """They rise from line to line. One is missing where somebody has dropped out."""
    return all(one and other and one < other for one, other in pairwise(numbers))


def _plain(rows: list[Row]) -> list[Listed]:
    below = list(dropwhile(lambda row: row.is_label or lines.is_title(row.text), rows))
    if below and _is_lone_heading(below):
        below = below[1:]
    elif len(below) == len(rows) > 1 and (lines.may_be_title(rows[0].text) or _stands_apart(rows)):
        raise _unclear(rows[0], "players.name_or_title")
    for title in rows[: len(rows) - len(below)]:
        if below and title.line == below[0].line and not title.is_label:
            raise _unclear(title, "players.name_or_title")  # «Игроки Лиса, Сова…» hides a name.
    for row in below:
        is_heading = _is_heading(row.text) and not _is_also_a_name(row.text)
        if is_heading or lines.is_title(row.text) or lines.is_sentence(row.text):
            raise _unclear(row, "players.name_or_title")
    if len(below) > len(SEATS):
        if _stands_apart(below[::-1]):
            raise _unclear(below[-1], "players.name_or_title")
        phrases = [row for row in below if lines.is_phrase(row.text)]
        for end in (below[0], below[-1]):
            if end in phrases and len(phrases) <= (1 - _NEARLY_ALL) * len(below):
                raise _unclear(end, "players.name_or_title")
    return [Listed(row.line, row.text) for row in below]


def _is_lone_heading(rows: list[Row]) -> bool:
    """Is the first row a heading? "Nick" is a player if the table is not full without him."""
    if name_key(rows[0].text) not in lines.words("first_names"):
        return _is_heading(rows[0].text)
    if len(rows) > len(SEATS):
        raise _unclear(rows[0], "players.name_or_title")
    return False


def _stands_apart(rows: list[Row]) -> bool:
    """An empty line parts the first row from the next, and no other two."""
    first, *others = (abs(one.line - other.line) > 1 for one, other in pairwise(rows))
    return first and not any(others)


def _table(rows: list[Row]) -> list[Listed]:
    header, body = _header_and_body(rows)
    if not body:
        return []
    names = _name_column(header, body)
    if header is None and _most([bool(lines.numbered(row.cell(names))) for row in body]):
        return _marked([Row(row.line, [row.cell(names)]) for row in body], lines.numbered)
    if nameless := next((row for row in body if not row.cell(names)), None):
        raise _unclear(nameless, "players.no_name")
    seats = _seat_column(header, body, names)
    return [
        Listed(row.line, row.cell(names), None if seats is None else _number(row, seats))
        for row in body
    ]


def _header_and_body(rows: list[Row]) -> tuple[Row | None, list[Row]]:
    for n, row in enumerate(rows[: _ROWS_ABOVE_A_HEADER + 1]):
        headings = _headings_in(row) if len(row.filled) > 1 else []
        is_sure = not all(map(_is_also_a_name, headings))
        if is_sure or (headings and _has_words_over_figures(rows[n:])):
            return row, rows[n + 1 :]
    body = list(dropwhile(lambda row: _is_fact(row) or _is_table_title(row, rows), rows))
    if body and (_has_words_over_figures(body) or _headings_in(body[0])):
        return body[0], body[1:]
    return None, body


def _headings_in(row: Row) -> list[str]:
    """None in a row that has a number, or begins with a time: that is a player's."""
    if any(map(lines.number_in, row.filled)) or lines.has_date(row.filled[0]):
        return []
    return [cell for cell in row.filled if _is_heading(cell)]


def _is_table_title(row: Row, rows: list[Row]) -> bool:
    """One cell, which is a title by its words or stands over a column of figures."""
    if len(row.filled) > 1 or lines.number_in(row.text):
        return False
    column = row.cells.index(row.text)
    wordy = [lines.is_wordy(each.cell(column)) for each in rows[:MOST_PLAYERS]]
    return lines.is_title(row.text) or not _most(wordy)


def _has_words_over_figures(rows: list[Row]) -> bool:
    """So a header is known even in words that are not."""
    return any(
        cell
        and not any(map(str.isdigit, cell))
        and _most([bool(row.cell(n)) and not lines.is_wordy(row.cell(n)) for row in rows[1:]])
        and cell != rows[-1].cell(n)
        for n, cell in enumerate(rows[0].cells)
    )


def _name_column(header: Row | None, body: list[Row]) -> int:
    """The best heading's, or else the only column of words that differ from row to row."""
    columns = range(len(body[0].cells))
    wordy = [n for n in columns if _most([lines.is_wordy(row.cell(n)) for row in body])]
    varied = [n for n in wordy if len({row.cell(n) for row in body}) >= _NEARLY_ALL * len(body)]
    for heading in lines.words("name_headings") if header else ():
        headed = [n for n in wordy if header and _says(header.cell(n), heading)]
        if len(headed) == 1:
            return headed[0]
    if len(varied or wordy) != 1:
        raise _unclear(header or body[0], "players.which_names")
    return (varied or wordy)[0]


def _seat_column(header: Row | None, body: list[Row], names: int) -> int | None:
    """The one headed «Место», or else the only column that numbers the rows out of order."""
    others = [n for n in range(len(body[0].cells)) if n != names]
    for n in others:
        said = lines.words_of(header.cell(n)) if header else []
        is_headed = set(said) & set(lines.words("seat_headings"))
        if is_headed and any(re.match(r"[#№ ]*\d", row.cell(n)) for row in body):
            return n
    numberings = {}
    for n in others:
        numbers = tuple(lines.number_in(row.cell(n)) for row in body)
        if len(set(numbers) & set(range(1, len(body) + 1))) >= _NEARLY_ALL * len(body):
            numberings[numbers] = n
    if len(numberings) > 1:
        raise _unclear(header or body[0], "players.which_seats")
    return next((n for numbers, n in numberings.items() if not _only_count(numbers)), None)


def _number(row: Row, column: int) -> int | None:
    number = lines.number_in(row.cell(column))
    if number is None and row.cell(column).strip("-\u2013\u2014"):
        raise _unclear(row, "players.no_number")
    return number


def _is_heading(cell: str) -> bool:
    return any(_says(cell, heading) for heading in lines.words("name_headings"))


def _says(cell: str, heading: str) -> bool:
    """«Ваш игровой ник» says «ник»; «Название клуба» and "Big Name" do not."""
    said = [word for word in lines.words_of(cell) if word not in lines.words("heading_fillers")]
    return " ".join(said) == heading


def _is_also_a_name(cell: str) -> bool:
    return name_key(cell) in lines.words("first_names") + lines.words("nicknames")


def _most(answers: list[bool]) -> bool:
    return 2 * sum(answers) > len(answers)


def _unclear(row: Row, key: str) -> UnclearLineError:
    return UnclearLineError(row.line, HostError(key, text=row.text[:60]))
