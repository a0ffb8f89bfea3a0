"""Read a stored game back."""

import json
from dataclasses import dataclass, field, replace
from datetime import datetime
from pathlib import Path

from voice_host.conductor.record import Record
from voice_host.engine.roles import Seat
from voice_host.engine.state import IllegalMoveError
from voice_host.errors import HostError, at_line
from voice_host.evening.outputs import Corrected, Note
from voice_host.files.reading import read_bytes
from voice_host.journal.format import (
    LARGEST_JOURNAL_BYTES,
    VERSION,
    Header,
    is_clock,
    is_note,
    parse_entry,
    verified,
    whole_lines,
)


@dataclass
class StoredGame:
    path: Path
    header: Header
    record: Record
    size: int
    """Bytes up to the end of the last whole entry, without its newline."""
    checksum: int
    torn: bool
    checksums_from_the_end: list[int] = field(default_factory=list)
    """Of the line that ended the game, and of each after it."""
    ended: str | None = None
    first_holders: dict[Seat, str] = field(default_factory=dict)
    """Who began on each seat that was handed over in play."""
    corrected_later: list[Corrected] = field(default_factory=list)

    @property
    def identity(self) -> str:
        """The same in every copy, however it is named or has been corrected since.

        A journal of version 1 has no id, and is known by its start and by how it was played.
        """
        at_the_end = next(iter(self.checksums_from_the_end), None)
        return self.header.id or f"{self.header.started} {at_the_end}"


def read_game(path: Path) -> StoredGame:
    return parse_game(read_bytes(path, LARGEST_JOURNAL_BYTES), path)


def parse_game(content: bytes, path: Path) -> StoredGame:
    lines, torn = whole_lines(content)
    size = sum(map(len, lines)) + len(lines) - 1
    lines = [line.rstrip(b"\r") for line in lines] or [b""]
    number = 1
    try:
        if json.loads(lines[0])["version"] > VERSION:
            raise HostError("file.newer", path=path)
        header = Header.model_validate_json(lines[0])
        datetime.fromisoformat(header.started)
        record = Record(header.setup, header.version)
        game = StoredGame(path, header, record, size, verified(lines[0], 0), torn)
        for number, line in enumerate(lines[1:], 2):
            game.checksum = verified(line, game.checksum)
            outdated = number < len(lines) and is_clock(line) and is_clock(lines[number])
            if not outdated:
                _take_line(game, line)
            if game.checksums_from_the_end or record.game.table.winner:
                game.checksums_from_the_end.append(game.checksum)
    except (ValueError, LookupError, TypeError, RecursionError, IllegalMoveError) as error:
        key = "journal.damaged" if number > 1 else "journal.no_header"
        raise at_line(path, number, HostError(key)) from error
    return game


def _take_line(game: StoredGame, line: bytes) -> None:
    if is_note(line):
        _take_note(game, Note.model_validate_json(line))
    else:
        game.record.apply(parse_entry(line))


def _take_note(game: StoredGame, note: Note) -> None:
    record = game.record
    if note.handed_over and record.setup.names and record.setup.names[note.handed_over - 1]:
        game.first_holders.setdefault(note.handed_over, record.setup.names[note.handed_over - 1])
    if note.names:
        record.setup = replace(record.setup, names=note.names)
    if note.ended:
        game.ended = datetime.fromisoformat(note.ended).isoformat()
    if note.corrected and note.corrected not in game.corrected_later:
        game.corrected_later.append(note.corrected)
    if note.reopened:
        record.closed = False
