"""A journal's lines: JSON objects, each with a checksum that also covers the lines before it."""

import json
import zlib
from functools import lru_cache
from typing import Any, Literal

from pydantic import BaseModel
from pydantic_core import to_jsonable_python

from voice_host.conductor.record import VERSION as VERSION
from voice_host.conductor.setup import Setup
from voice_host.engine.roles import Deal
from voice_host.evening.outputs import EveningEntry, Note
from voice_host.messages.commands import command_named
from voice_host.messages.outputs import Entry
from voice_host.schedule.schedule import Fixture

EVENING_VERSION = 2
LARGEST_JOURNAL_BYTES = 32 * 2**20
_LONGEST_LINE_BYTES = 256 * 2**10
_BODY = len(b'{"crc":"00000000",')
_FIRST_UPGRADE = 2  # Its entries did not name their version.
_LATE = "just_after_timer"
_CLOCK, _NOTE = b'"kind":"clock"', b'"kind":"note"'


class Header(BaseModel):
    format: Literal["voice-host journal"] = "voice-host journal"
    version: int = VERSION
    started: str
    language: str
    setup: Setup
    id: str = ""
    club: str = ""
    table: str = ""
    judge: str = ""
    fixture: Fixture | None = None

    @property
    def game(self) -> str:
        """What an evening knows the game by. A journal of version 1 has no id."""
        return self.id or self.started


class EveningHeader(BaseModel):
    format: Literal["voice-host evening"] = "voice-host evening"
    version: int = EVENING_VERSION


Line = Header | EveningHeader | Entry | Note | EveningEntry


def sealed(line: Line, checksum: int = 0) -> tuple[bytes, int]:
    """As it is written, and the checksum that the next one starts from."""
    body = json.dumps(_fields(line), ensure_ascii=False, separators=(",", ":")).encode()[1:]
    checksum = zlib.crc32(body, checksum)
    return b'{"crc":"%08x",%b\n' % (checksum, body), checksum


def _fields(line: Line) -> object:
    if isinstance(line, Note):
        # Terms are written whole, since their defaults may change.
        terms = {"terms": to_jsonable_python(line.terms)} if line.terms else {}
        return {"kind": "note", **line.model_dump(mode="json", exclude_defaults=True), **terms}
    if not isinstance(line, Entry):
        return to_jsonable_python(line.changed if isinstance(line, EveningEntry) else line)
    fields = line._asdict()
    fields[_LATE] = fields.pop("late")
    if line.kind == "upgrade":
        fields["version"] = line.version or VERSION
    if line.command:
        fields["command"] = {"name": line.command.name, **line.command.args}
    return {key: value for key, value in fields.items() if value is not None and value is not False}


def whole_part(content: bytes) -> tuple[bytes, bool]:
    """Up to the end of the last whole line; and whether a torn one followed it."""
    content = content.rstrip()
    before, newline, last = content.rpartition(b"\n")
    try:
        if newline:
            parse_line(last)
    except (ValueError, RecursionError):
        return before.rstrip(), True
    return content, False


def parse_line(line: bytes) -> Any:
    return json.loads(_within_limit(line))


def verified(line: bytes, checksum: int) -> int:
    """The checksum after this line; `ValueError` if the line is not what was written."""
    checksum = zlib.crc32(_within_limit(line)[_BODY:], checksum)
    if line[:_BODY] != b'{"crc":"%08x",' % checksum:
        raise ValueError("wrong checksum")
    return checksum


def is_clock(line: bytes) -> bool:
    return line.startswith(_CLOCK, _BODY)


def is_note(line: bytes) -> bool:
    return line.startswith(_NOTE, _BODY)


def parse_entry(line: bytes) -> Entry:
    return _entry(line[_BODY:])


@lru_cache(maxsize=4096)
def _entry(body: bytes) -> Entry:
    fields = json.loads(b"{" + body)
    if command := fields.get("command"):
        fields["command"] = command_named(command["name"], command)
    if deal := fields.get("deal"):
        fields["deal"] = Deal(*deal)
    if fields["kind"] == "upgrade":
        fields.setdefault("version", _FIRST_UPGRADE)
    fields["late"] = fields.pop(_LATE, False)
    return Entry(**fields)


def _within_limit(line: bytes) -> bytes:
    """Parsed, a line of tiny values takes thirty times its size."""
    if len(line) > _LONGEST_LINE_BYTES:
        raise ValueError("too long a line")
    return line
