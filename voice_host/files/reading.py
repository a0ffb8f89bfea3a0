"""Read text files as people really save them."""

import codecs
import unicodedata
from pathlib import Path

from voice_host.errors import HostError, cause

KILOBYTE = 1024
_MARKS = (
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def read_bytes(path: Path, limit: int) -> bytes:
    try:
        with path.open("rb") as file:
            content = file.read(limit + 1)
    except OSError as error:
        raise HostError("file.unreadable", path=path, cause=cause(error)) from error
    if len(content) > limit:
        raise HostError("file.too_large", path=path, limit=limit // KILOBYTE)
    return content


def read_text(path: Path, limit: int) -> str:
    """The text, with plain newlines and spaces, from UTF-8, UTF-16 or Windows-1251."""
    content = read_bytes(path, limit)
    try:
        text = _decoded(content)
    except UnicodeError as error:
        raise HostError("file.not_text", path=path) from error
    if "\0" in text:
        raise HostError("file.not_text", path=path)
    text = text.replace("\r\n", "\n").replace("\r", "\n").replace("\xa0", " ")
    return unicodedata.normalize("NFC", text.replace("\ufeff", "").rstrip("\x1a"))


def _decoded(content: bytes) -> str:
    for mark, encoding in _MARKS:
        if content.startswith(mark):
            return content.decode(encoding)
    if b"\0" in content:
        little_endian = content[1::2].count(0) > content[::2].count(0)
        return content.decode("utf-16-le" if little_endian else "utf-16-be")
    try:
        return content.decode("utf-8")
    except UnicodeDecodeError:
        return content.decode("cp1251")
