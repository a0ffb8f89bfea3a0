"""Zip archives from elsewhere, which may hold far more than they state."""

import io
import lzma
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

from voice_host.errors import HostError

DAMAGE = (zipfile.BadZipFile, zlib.error, lzma.LZMAError, EOFError, OSError, RuntimeError)
_STEP_BYTES = 4096


@contextmanager
def opened_archive(content: bytes, damaged: HostError) -> Iterator[zipfile.ZipFile]:
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            yield archive
    except (*DAMAGE, ValueError, MemoryError) as error:  # LZMA asks for the memory that it likes.
        raise damaged from error


def unpacked(archive: zipfile.ZipFile, part: zipfile.ZipInfo) -> bytes:
    """In steps, since `zipfile` checks the stated size only after it has unpacked a step."""
    if part.compress_type == zipfile.ZIP_BZIP2:  # One step of it can be gigabytes.
        raise HostError("file.bzip2")
    with archive.open(part) as file:
        return b"".join(iter(partial(file.read, _STEP_BYTES), b""))
