"""Write a file whole or not at all."""

import os
import secrets
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from voice_host.errors import HostError, cause

_BINARY = getattr(os, "O_BINARY", 0)
_IS_WINDOWS = os.name == "nt"


@contextmanager
def whole_file(path: Path, *, private: bool = False) -> Iterator[BinaryIO]:
    """A file that takes the place of `path` only once it is complete and on the disk."""
    _require_lawful_name(path)
    draft = path.parent / f".{secrets.token_hex(6)}.part"
    try:
        flags = os.O_WRONLY | os.O_CREAT | os.O_EXCL | _BINARY
        with os.fdopen(os.open(draft, flags, 0o600 if private else 0o666), "wb") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        _replace(path, draft)
        sync_folder(path.parent)
    except OSError as error:
        if isinstance(error, FileNotFoundError):
            raise HostError("file.no_folder", folder=path.parent) from error
        raise HostError("file.unwritable", path=path, cause=cause(error)) from error
    finally:
        with suppress(OSError):
            draft.unlink()


@contextmanager
def writing_to(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise HostError("file.unwritable", path=path, cause=cause(error)) from error


def _require_lawful_name(path: Path) -> None:
    """Given «19:30.pdf», Windows would write a hidden stream of a file named «19»."""
    if _IS_WINDOWS:
        from pathvalidate import is_valid_filename

        if not is_valid_filename(path.name, platform="Windows"):
            raise HostError("file.bad_name", name=path.name)


def _replace(path: Path, draft: Path) -> None:
    try:
        draft.replace(path)
    except PermissionError as error:
        # The folder took the draft, so it is the file that refuses: on Windows, any open one does.
        key = "file.is_folder" if path.is_dir() else "system.file_in_use"
        raise HostError(key, path=path) from error


def write_whole(path: Path, content: bytes, *, private: bool = False) -> None:
    with whole_file(path, private=private) as file:
        file.write(content)


def open_private(path: Path) -> BinaryIO:
    """Open or create a file that only the user can read, for unbuffered writing in place."""
    make_private_folder(path.parent)
    return os.fdopen(os.open(path, os.O_RDWR | os.O_CREAT | _BINARY, 0o600), "r+b", buffering=0)


def make_private_folder(folder: Path) -> None:
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)


def sync_folder(folder: Path) -> None:
    """Make a new name in the folder survive a power cut. Windows cannot, and need not."""
    with suppress(OSError):
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)
