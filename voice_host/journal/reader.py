"""Read a stored game back."""

import io
from dataclasses import dataclass, field, replace
from datetime import datetime
from itertools import chain, pairwise
from pathlib import Path

from voice_host.club.names import tidy
from voice_host.conductor.record import Record
from voice_host.engine.roles import SEATS, Seat
from voice_host.engine.state import IllegalMoveError
from voice_host.errors import HostError, Notice, at_line
from voice_host.evening.outputs import Corrected, Note
from voice_host.files.reading import read_bytes
from voice_host.journal.format import (
    LARGEST_JOURNAL_BYTES,
    VERSION,
    Header,
    is_clock,
    is_note,
    parse_entry,
    parse_line,
    verified,
    whole_part,
)
from voice_host.journal.titles import game_title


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
    def title(self) -> Notice:
        header = self.header
        return game_title(self.path.stem, header.started, header.table, header.fixture)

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
    whole, torn = whole_part(content)
    lines = (line.rstrip(b"\r\n") for line in io.BytesIO(whole))  # No further than the damage.
    first, number = next(lines, b""), 1
    try:
        if parse_line(first)["version"] > VERSION:
            raise HostError("file.newer", path=path)
        header = _header(first)
        record = Record(header.setup, header.version)
        game = StoredGame(path, header, record, len(whole), verified(first, 0), torn)
        for line, following in pairwise(chain(lines, [b""])):
            number += 1
            game.checksum = verified(line, game.checksum)
            outdated = is_clock(line) and is_clock(following)
            if not outdated:
                _take_line(game, line)
            if record.version > VERSION:
                raise HostError("file.newer", path=path)
            if game.checksums_from_the_end or record.game.table.winner:
                game.checksums_from_the_end.append(game.checksum)
    except (ValueError, LookupError, TypeError, RecursionError, IllegalMoveError) as error:
        key = "journal.damaged" if number > 1 else "journal.no_header"
        raise at_line(path, number, HostError(key)) from error
    return game


def _header(line: bytes) -> Header:
    """Its words come from another computer, and will be printed in a terminal."""
    header = Header.model_validate_json(line)
    datetime.fromisoformat(header.started)
    header.setup = replace(header.setup, names=_names(header.setup.names))
    header.club, header.table, header.judge = map(tidy, (header.club, header.table, header.judge))
    return header


def _names(names: tuple[str, ...]) -> tuple[str, ...]:
    if len(names) not in (0, len(SEATS)):
        raise ValueError("not a name for each seat")
    return tuple(map(tidy, names))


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
        record.setup = replace(record.setup, names=_names(note.names))
    if note.ended:
        game.ended = datetime.fromisoformat(note.ended).isoformat()
    if note.corrected and note.corrected not in game.corrected_later:
        game.corrected_later.append(note.corrected)
    if note.fixture:
        game.header.fixture, game.header.table = note.fixture, str(note.fixture.table)
    if note.reopened:
        record.closed = False
    if terms := note.terms:
        record.begin_under(terms.setup)
        header = game.header
        header.language, header.fixture = terms.language, terms.fixture
        header.club, header.table, header.judge = map(tidy, (terms.club, terms.table, terms.judge))
