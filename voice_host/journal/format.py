"""A journal's lines: JSON objects, each with a checksum that also covers the lines before it."""

import json
import zlib
from functools import lru_cache
from typing import Any, Literal

from pydantic import BaseModel

from voice_host.conductor.record import VERSION as VERSION
from voice_host.conductor.setup import Setup
from voice_host.engine.roles import Deal
from voice_host.messages.commands import command_named
from voice_host.messages.outputs import Entry

_BODY = len(b'{"crc":"00000000",')
_LATE = "just_after_timer"
_CLOCK = b'"kind":"clock"'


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


def header_line(header: Header) -> tuple[bytes, int]:
    return sealed_line(header.model_dump(mode="json"), 0)


def entry_line(entry: Entry, checksum: int) -> tuple[bytes, int]:
    """The line, and the checksum that the next one starts from."""
    fields = entry._asdict()
    fields[_LATE] = fields.pop("late")
    if entry.command:
        fields["command"] = {"name": entry.command.name, **entry.command.args}
    return sealed_line(_given(fields), checksum)


def verified(line: bytes, checksum: int) -> int:
    """The checksum after this line; `ValueError` if the line is not what was written."""
    checksum = zlib.crc32(line[_BODY:], checksum)
    if line[:_BODY] != b'{"crc":"%08x",' % checksum:
        raise ValueError("wrong checksum")
    return checksum


def is_clock(line: bytes) -> bool:
    return line.startswith(_CLOCK, _BODY)


def parse_entry(line: bytes) -> Entry:
    return _entry(line[_BODY:])


@lru_cache(maxsize=4096)
def _entry(body: bytes) -> Entry:
    fields = json.loads(b"{" + body)
    if command := fields.get("command"):
        fields["command"] = command_named(command["name"], command)
    if deal := fields.get("deal"):
        fields["deal"] = Deal(*deal)
    fields["late"] = fields.pop(_LATE, False)
    return Entry(**fields)


def _given(fields: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in fields.items() if value is not None and value is not False}


def sealed_line(fields: dict[str, Any], checksum: int) -> tuple[bytes, int]:
    body = json.dumps(fields, ensure_ascii=False, separators=(",", ":")).encode()[1:]
    checksum = zlib.crc32(body, checksum)
    return b'{"crc":"%08x",%b\n' % (checksum, body), checksum
