"""Journal lines about a game that are no part of its play: names, its end time, late changes."""

from typing import Annotated, Literal

from annotated_types import Len
from pydantic import BaseModel

from voice_host.engine.roles import SEATS, Seat
from voice_host.journal.format import sealed_line

_NOTE = b'"kind":"note"'
_AFTER_CHECKSUM = len(b'{"crc":"00000000",')

Corrected = Literal["roles", "names", "checks", "bonus"]


class Note(BaseModel):
    names: Annotated[tuple[str, ...], Len(len(SEATS), len(SEATS))] | None = None
    """By seat, from here on."""
    handed_over: Seat | None = None
    """With `names`: this seat changed hands in play."""
    ended: str | None = None
    corrected: Corrected | None = None
    """What the lines just above put right, when the game was already stored."""
    reopened: bool = False
    """The host came back to a game that had been abandoned."""


def note_line(note: Note, checksum: int) -> tuple[bytes, int]:
    fields = note.model_dump(mode="json", exclude_defaults=True)
    return sealed_line({"kind": "note", **fields}, checksum)


def is_note(line: bytes) -> bool:
    return line.startswith(_NOTE, _AFTER_CHECKSUM)
