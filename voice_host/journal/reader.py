"""Find stored games and read them back."""

import json
from dataclasses import dataclass
from pathlib import Path

from voice_host.conductor.record import Record
from voice_host.engine.state import IllegalMoveError
from voice_host.errors import HostError, at_line
from voice_host.files.folders import data_folder
from voice_host.files.reading import KILOBYTE, read_bytes
from voice_host.journal.format import VERSION, Header, is_clock, parse_entry, verified

SUFFIX = ".jsonl"
_SIZE_LIMIT = 32 * 1024 * KILOBYTE


@dataclass
class StoredGame:
    path: Path
    header: Header
    record: Record
    size: int
    """Bytes up to the end of the last whole entry, without its newline."""
    checksum: int
    torn: bool


def games_folder() -> Path:
    return data_folder() / "games"


def stored_games() -> list[Path]:
    """Oldest first: a name begins with the game's number, which no change of the clock reorders."""
    numbered = (path for path in games_folder().glob(f"*{SUFFIX}") if game_number(path))
    return sorted(numbered, key=game_number)


def game_number(path: Path) -> int:
    digits = path.stem.partition("_")[0]
    return int(digits) if digits.isascii() and digits.isdigit() else 0


def find_game(name: str) -> Path:
    """By its path, its name or its number."""
    if Path(name).is_file():
        return Path(name)
    for path in stored_games():
        if name in (path.stem, path.name) or name.lstrip("0") == str(game_number(path)):
            return path
    raise HostError("journal.no_such_game", name=name, folder=games_folder())


def read_game(path: Path) -> StoredGame:
    lines = read_bytes(path, _SIZE_LIMIT).split(b"\n")
    while lines and not lines[-1].strip():
        lines.pop()
    torn = len(lines) > 1 and not _is_json(lines[-1])
    if torn:
        lines.pop()
    size = sum(map(len, lines)) + len(lines) - 1
    lines = [line.rstrip(b"\r") for line in lines] or [b""]
    number = 1
    try:
        version = json.loads(lines[0])["version"]
        if version > VERSION:
            raise HostError("file.newer", path=path)
        checksum = verified(lines[0], 0)
        header = Header.model_validate_json(lines[0])
        record = Record(header.setup)
        for number, line in enumerate(lines[1:], 2):
            checksum = verified(line, checksum)
            outdated = number < len(lines) and is_clock(line) and is_clock(lines[number])
            if not outdated:
                record.apply(parse_entry(line))
    except (ValueError, LookupError, TypeError, RecursionError, IllegalMoveError) as error:
        key = "journal.damaged" if number > 1 else "journal.no_header"
        raise at_line(path, number, HostError(key)) from error
    return StoredGame(path, header, record, size, checksum, torn)


def _is_json(line: bytes) -> bool:
    try:
        json.loads(line)
    except (ValueError, RecursionError):
        return False
    return True
