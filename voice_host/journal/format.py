"""A journal's lines: JSON objects, each with a checksum that also covers the lines before it."""

import json
import zlib
from dataclasses import asdict
from functools import lru_cache
from typing import Any, Literal

from pydantic import BaseModel, TypeAdapter

from voice_host.conductor.setup import Setup
from voice_host.messages.outputs import Entry

VERSION = 1
_BODY = len(b'{"crc":"00000000",')
_CLOCK = b'"kind":"clock"'
_ENTRY = TypeAdapter(Entry)


class Header(BaseModel):
    format: Literal["voice-host journal"] = "voice-host journal"
    version: int = VERSION
    started: str
    language: str
    setup: Setup


def header_line(header: Header) -> tuple[bytes, int]:
    return _line(header.model_dump(mode="json"), 0)


def entry_line(entry: Entry, checksum: int) -> tuple[bytes, int]:
    """The line, and the checksum that the next one starts from."""
    fields = entry._asdict()
    if entry.command:
        fields["command"] = _given(asdict(entry.command))
    return _line(_given(fields), checksum)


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
    return _ENTRY.validate_json(b"{" + body)


def _given(fields: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in fields.items() if value is not None and value is not False}


def _line(fields: dict[str, Any], checksum: int) -> tuple[bytes, int]:
    body = json.dumps(fields, ensure_ascii=False, separators=(",", ":")).encode()[1:]
    checksum = zlib.crc32(body, checksum)
    return b'{"crc":"%08x",%b\n' % (checksum, body), checksum
