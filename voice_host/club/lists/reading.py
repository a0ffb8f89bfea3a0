"""The evening's names, from a pasted list, a text or CSV file, or a workbook."""

from collections import Counter
from pathlib import Path
from typing import NamedTuple

from voice_host.club.lists import lines
from voice_host.club.lists.layouts import Listed, listed_players
from voice_host.club.lists.rows import Row, UnclearLineError, text_rows
from voice_host.club.lists.workbook import LARGEST_WORKBOOK_BYTES, workbook_rows
from voice_host.club.names import LONGEST_NAME_LETTERS, MOST_PLAYERS, checked_name, name_key
from voice_host.engine.roles import SEATS
from voice_host.errors import HostError, at_line
from voice_host.files.reading import KILOBYTE, decode, read_bytes

_LARGEST_TEXT_BYTES = 64 * KILOBYTE
_OTHER_SPREADSHEETS = (".xls", ".ods", ".numbers")


class NameList(NamedTuple):
    names: tuple[str, ...]
    """As numbered in the list, or else as listed. Unless seats are drawn, this is their order."""
    skipped: tuple[Row, ...] = ()
    """Titles, remarks, reserves and hidden rows: for the host to see that no player is lost."""


def read_players(path: Path) -> NameList:
    return players_in_file(read_bytes(path, LARGEST_WORKBOOK_BYTES), path)


def players_in_file(content: bytes, path: Path) -> NameList:
    """`path` gives the kind of file, and its name in messages."""
    suffix = path.suffix.lower()
    if suffix in _OTHER_SPREADSHEETS:
        raise HostError("players.other_spreadsheet", path=path)
    limit = LARGEST_WORKBOOK_BYTES if suffix == ".xlsx" else _LARGEST_TEXT_BYTES
    if len(content) > limit:
        raise HostError("file.too_large", path=path, limit=limit // KILOBYTE)
    try:
        is_workbook = suffix == ".xlsx"
        return _name_list(
            workbook_rows(content, path) if is_workbook else text_rows(decode(content, path))
        )
    except UnclearLineError as unclear:
        problem = unclear.problem
        if suffix == ".xlsx" and problem.key in ("players.too_few", "players.titles"):
            problem = HostError("players.on_this_sheet", problem=problem)
        raise at_line(path, unclear.line, problem) from None


def players_in_text(text: str) -> NameList:
    if len(text) > _LARGEST_TEXT_BYTES:
        raise HostError("players.long_text", most=MOST_PLAYERS)
    try:
        return _name_list(text_rows("\n".join(text.splitlines())))
    except UnclearLineError as unclear:
        raise HostError("players.at_line", line=unclear.line, problem=unclear.problem) from None


def _name_list(rows: list[Row]) -> NameList:
    players = listed_players([row for row in rows if not row.is_hidden])
    used = {player.line for player in players}
    parts = Counter(row.line for row in rows)  # A label may share its line with names.
    skipped = tuple(r for r in rows if r.line not in used or (r.is_label and parts[r.line] > 1))
    _require_ten_to_sixty(players, skipped)
    _require_different_names(players)
    _require_no_guests(players)
    return NameList(tuple(player.name.strip() for player in _in_order(players)), skipped)


def _require_ten_to_sixty(players: list[Listed], skipped: tuple[Row, ...]) -> None:
    if len(players) > MOST_PLAYERS:
        problem = HostError("players.too_many", count=len(players), most=MOST_PLAYERS)
        raise UnclearLineError(players[MOST_PLAYERS].line, problem)
    if len(players) < len(SEATS):
        problem = HostError("players.too_few", count=len(players))
        if skipped:
            first = skipped[0].text[:LONGEST_NAME_LETTERS]
            problem = HostError("players.titles", problem=problem, count=len(skipped), first=first)
        raise UnclearLineError(players[-1].line if players else 1, problem)


def _require_different_names(players: list[Listed]) -> None:
    first_lines: dict[str, int] = {}
    for line, name, _ in players:
        try:
            key = name_key(checked_name(name))
        except HostError as problem:
            raise UnclearLineError(line, problem) from None
        if key in first_lines:
            raise UnclearLineError(
                line, HostError("players.twice", name=name, first=first_lines[key])
            )
        first_lines[key] = line


def _require_no_guests(players: list[Listed]) -> None:
    for line, name, _ in players:
        if lines.brings_a_guest(name):
            raise UnclearLineError(line, HostError("players.guest", text=name))


def _in_order(players: list[Listed]) -> list[Listed]:
    """Numbers that only count the lines change nothing. Otherwise, seats 1 to 10 need one each."""
    if all(player.number in (None, place) for place, player in enumerate(players, 1)):
        return players
    by_number: dict[int, Listed] = {}
    for player in players:
        if player.number in by_number:
            raise UnclearLineError(player.line, HostError("players.seat_twice", seat=player.number))
        if player.number is not None:
            by_number[player.number] = player
    if free := [seat for seat in SEATS if seat not in by_number]:
        stray = next(player for player in players if player.number not in SEATS)
        raise UnclearLineError(stray.line, HostError("players.seat_free", seat=free[0]))
    return sorted(players, key=lambda player: player.number or MOST_PLAYERS + 1)
