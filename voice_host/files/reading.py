"""Read text files as people really save them."""

import re
import unicodedata
from pathlib import Path

from charset_normalizer import CharsetMatch, from_bytes

from voice_host.errors import HostError, cause

KILOBYTE = 1024
_LIKELY_ENCODINGS = ["utf_8", "utf_16", "utf_32", "utf_16_le", "utf_16_be", "cp1251", "cp1252"]
_RUSSIAN_WORD = re.compile("(?<![a-zа-яё])[а-яё]{2,}(?![a-zа-яё])", re.IGNORECASE)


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
    return decode(read_bytes(path, limit), path)


def decode(content: bytes, name: object = "") -> str:
    """The only way from bytes to text. Newlines and spaces come out plain."""
    readings = from_bytes(content, cp_isolation=_LIKELY_ENCODINGS, threshold=2)
    texts = [reading for reading in readings if "\0" not in str(reading)]
    if not texts:
        raise HostError("file.not_text", path=name)
    best = max(texts, key=_preference)
    text = str(best).replace("\r\n", "\n").replace("\r", "\n").replace("\xa0", " ")
    return unicodedata.normalize("NFC", text.replace("\ufeff", "").rstrip("\x1a"))


def _preference(reading: CharsetMatch) -> tuple[bool, ...]:
    """The library ranks by language, and so garbles a few Russian nicknames among Latin ones."""
    is_russian = bool(_RUSSIAN_WORD.search(str(reading)))
    return reading.bom, reading.encoding == "utf_8", is_russian, reading.encoding == "cp1252"
