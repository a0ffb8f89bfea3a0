"""Read text files as people really save them."""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from voice_host.errors import HostError, cause

KILOBYTE = 1024
_LIKELY = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1251", "cp1252")
"""Not Mac Cyrillic: with it, a list from Windows whose only Russian name is «Эля» reads «Ёля»."""
_GARBLED = re.compile(r"[\0ЂЃЉ-Џђѓљ-ќџ†‡‰‹¢¤¥¦]|(?<!\w)[¨¸À-ÿ]{2,}(?!\w)|[a-z][а-яё]")
"""As «Љэт» or «Êýò» for «Кэт», or «Josй» for «José»: a rare encoding, or too few letters."""


@contextmanager
def reading_from(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise HostError("file.unreadable", path=path, cause=cause(error)) from error


def read_bytes(path: Path, limit: int) -> bytes:
    with reading_from(path), path.open("rb") as file:
        content = file.read(limit + 1)
    if len(content) > limit:
        raise HostError("file.too_large", path=path, limit=limit // KILOBYTE)
    return content


def read_text(path: Path, limit: int) -> str:
    return decode(read_bytes(path, limit), path)


def decode(content: bytes, name: object = "") -> str:
    """The only way from bytes to text. Newlines and spaces come out plain."""
    text = content.decode("utf-8", "replace")
    if re.search("[\0\ufffd]", text):  # Plain UTF-8 is spared the 75 ms that chardet takes to load.
        import chardet

        found = chardet.detect(content, include_encodings=_LIKELY, no_match_encoding=None)
        text = content.decode(found["encoding"], "replace") if found["encoding"] else "\0"
        if _GARBLED.search(text):
            raise HostError("file.not_text", path=name)
    text = text.replace("\r\n", "\n").replace("\r", "\n").replace("\xa0", " ")
    return unicodedata.normalize("NFC", text.replace("\ufeff", "").rstrip("\x1a"))
