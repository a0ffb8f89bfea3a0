"""Read text files as people really save them."""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from voice_host.errors import HostError, cause

KILOBYTE = 1024
_UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
_GARBLED = r"[ЂЃЅЈ-Џђѓѕј-ќџ†‡‰‹¢¤¥¦]|[a-z][а-яё]|[€™‘][Ѐ-ӿ]|[а-я]™"
_MISREAD = {
    "cp1251": _GARBLED,  # «Љэт» for «Кэт», «Josй» for «José».
    "cp1252": r"[¤¥¦]|[^\0-\x7f]{2}[ªÀ-ž]|(?<!\w)[¨¸À-ž]{2}(?!\w)",  # «Êýò» for «Кэт».
    "cp866": rf"{_GARBLED}|\A[^А-Я]*\Z",  # «иц» for «Ёж».
    "mac-cyrillic": rf"{_GARBLED}|\A(?![\0-\x7fа-ю]*\Z)[^А-Я]*\Z",  # «яна» for «Яна».
}
"""The likely code pages, and what gives each away if it is chosen wrongly from a word or two."""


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
    import chardet

    encoding = chardet.detect(
        content.rstrip(b"\x1a"),  # The end of a file, as DOS marks it.
        include_encodings=(*_UNICODE, *_MISREAD),
        no_match_encoding=None,
        compat_names=False,
        max_bytes=len(content) + 1,
    )["encoding"]
    text = content.decode(encoding, "replace") if encoding else "\0"
    if "\0" in text or (encoding in _MISREAD and re.search(_MISREAD[encoding], text)):
        raise HostError("file.not_text", path=name)
    text = text.replace("\r\n", "\n").replace("\r", "\n").replace("\xa0", " ")
    return unicodedata.normalize("NFC", text.replace("\ufeff", "").rstrip("\x1a"))
