"""A schedule from its workbook, which a host may have edited, sorted, filtered or saved anew."""

import re
from collections.abc import Collection, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from voice_host.club.lists.rows import Row, UnclearLineError
from voice_host.club.lists.workbook import LARGEST_WORKBOOK_BYTES, workbook_rows
from voice_host.club.names import MOST_PLAYERS, checked_name, name_key
from voice_host.engine.roles import SEATS
from voice_host.errors import HostError, at_line
from voice_host.files.reading import KILOBYTE
from voice_host.schedule.schedule import MOST_ROUNDS, Schedule, number_for

_SEATS_HEADER = [str(seat) for seat in SEATS]
_NUMBER = re.compile(r"[1-9][0-9]{0,8}")


class _Game(NamedTuple):
    round: int
    table: int
    line: int
    names: tuple[str, ...]
    tournament: str


def schedule_in(content: bytes, path: Path, sheets: Collection[str]) -> Schedule:
    """From the sheet with one of these names, or else from the one that was open."""
    if path.suffix.lower() != ".xlsx":
        raise HostError("schedule.not_a_workbook", path=path)
    if len(content) > LARGEST_WORKBOOK_BYTES:
        raise HostError("file.too_large", path=path, limit=LARGEST_WORKBOOK_BYTES // KILOBYTE)
    try:
        games = sorted(_games(workbook_rows(content, path, sheets)))
        if not games:
            raise HostError("schedule.none_in", path=path)
        return _schedule(games)
    except UnclearLineError as unclear:
        raise at_line(path, unclear.line, unclear.problem) from None


def _games(rows: Sequence[Row]) -> Iterator[_Game]:
    """The seats' numbers head ten columns, after those of the round and the table."""
    first = None
    for row in rows:
        if first is None:
            starts = range(2, len(row.cells))
            first = next((n for n in starts if row.cells[n:][: len(SEATS)] == _SEATS_HEADER), None)
        elif row.filled[1:]:  # A lone cell is a remark.
            yield _game(row, first)


def _game(row: Row, first: int) -> _Game:
    place, names = row.cells[first - 2 : first], row.cells[first : first + len(SEATS)]
    try:
        if not (all(map(_NUMBER.fullmatch, place)) and all(names)):
            raise HostError("schedule.bad_row")
        checked = tuple(map(checked_name, names))
    except HostError as problem:
        raise UnclearLineError(row.line, problem) from None
    return _Game(int(place[0]), int(place[1]), row.line, checked, row.cell(first + len(SEATS)))


def _schedule(games: Sequence[_Game]) -> Schedule:
    players: dict[str, str] = {}
    rounds: list[list[list[str]]] = []
    tables = max(game.table for game in games)
    for game in games:
        for name in game.names:
            players.setdefault(name_key(name), name)
        if problem := _out_of_place(game, rounds, tables):
            raise UnclearLineError(game.line, problem)
        if len(players) > MOST_PLAYERS or game.round > MOST_ROUNDS:
            problem = HostError("schedule.too_large", players=MOST_PLAYERS, rounds=MOST_ROUNDS)
            raise UnclearLineError(game.line, problem)
        rounds += [[]] * (game.table == 1)
        rounds[-1].append(list(map(name_key, game.names)))
    keys, names = list(players), tuple(players.values())
    lineups = tuple(tuple(tuple(map(keys.index, table)) for table in each) for each in rounds)
    return Schedule(_number(games) or number_for(names, lineups), names, lineups)


def _out_of_place(game: _Game, rounds: list[list[list[str]]], tables: int) -> HostError | None:
    """Only the last round may have fewer `tables`."""
    last = len(rounds), len(rounds[-1]) if rounds else 0
    if (game.round, game.table) == last:
        return HostError("schedule.game_twice", round=game.round, table=game.table)
    due = (last[0], last[1] + 1) if 0 < last[1] < tables else (last[0] + 1, 1)
    if (game.round, game.table) != due:
        return HostError("schedule.game_missing", round=due[0], table=due[1])
    seated = [key for table in rounds[-1] for key in table] if game.table > 1 else []
    for name in game.names:
        if name_key(name) in seated:
            return HostError("schedule.player_twice", name=name, round=game.round)
        seated.append(name_key(name))
    return None


def _number(games: Sequence[_Game]) -> int | None:
    """It stands in the file, so that an edit does not make another tournament of it."""
    numbered = [game for game in games if _NUMBER.fullmatch(game.tournament)]
    for game in numbered:
        if game.tournament != numbered[0].tournament:
            raise UnclearLineError(game.line, HostError("schedule.two_numbers"))
    return int(numbered[0].tournament) if numbered else None
