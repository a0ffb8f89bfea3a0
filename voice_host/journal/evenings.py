"""Read the last evening back. Each run of the program that has one to keep begins a journal."""

import json
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from pydantic import BaseModel, TypeAdapter

from voice_host.evening.roster import Roster
from voice_host.evening.state import KeptEvening
from voice_host.files.folders import data_folder
from voice_host.files.reading import read_bytes
from voice_host.files.versions import parsing, read_versioned
from voice_host.journal.folder import EVENINGS, last_played_here
from voice_host.journal.format import EVENING_VERSION, LARGEST_JOURNAL_BYTES, verified, whole_part


def kept_evenings() -> Iterator[KeptEvening]:
    """As each run left it, the latest first."""
    yield from filter(None, map(_read, reversed(EVENINGS.journals())))
    if old := _version_1():
        yield old


def last_evening() -> KeptEvening | None:
    """Unless games without names have been played since."""
    kept = next(kept_evenings(), None)
    return None if kept is None or kept.is_empty else kept


def _read(path: Path) -> KeptEvening | None:
    """None if a full disk let none of its entries through."""
    whole, _ = whole_part(read_bytes(path, LARGEST_JOURNAL_BYTES))
    lines = whole.splitlines()
    if len(lines) < 2:
        return None
    fields: dict[str, object] = {}
    checksum = 0
    with parsing(path, lines[0], EVENING_VERSION):
        for line in lines:
            checksum = verified(line, checksum)
            fields |= json.loads(line)
        return TypeAdapter(KeptEvening).validate_python(fields)


class _Version1(BaseModel):
    language: str
    roster: Roster
    shuffle: bool
    game: str
    last_stored: str = ""
    """The newest game's name when it was written."""


def _version_1() -> KeptEvening | None:
    """One file, written whole. It is left as it is, and the evening goes on in a journal."""
    old, last = read_versioned(data_folder() / "evening.json", _Version1, 1), last_played_here()
    if old is None or old.last_stored != (last.stem if last else ""):
        return None
    game = old.game.partition(" ")[0]  # A game with no id had a checksum after its start.
    return KeptEvening(old.language, replace(old.roster, shuffle=old.shuffle), game)
