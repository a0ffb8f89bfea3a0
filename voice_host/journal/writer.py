"""Append to a journal, as its only writer."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import date, datetime
from pathlib import Path
from typing import BinaryIO

from filelock import FileLock, Timeout

from voice_host.errors import HostError
from voice_host.files.writing import make_private_folder, open_private, sync_folder, writing_to
from voice_host.journal.folder import EVENINGS, GAMES, Shelf
from voice_host.journal.format import EveningHeader, Header, Line, sealed
from voice_host.journal.reader import StoredGame, read_game


def time_now() -> str:
    return datetime.now().astimezone().isoformat(timespec="seconds")


class Journal:
    """Lines are added in memory, and stay there until `save` succeeds."""

    def __init__(self, shelf: Shelf, unwritten: bytes, checksum: int) -> None:
        self.shelf = shelf
        self.path: Path | None = None
        self._unwritten = unwritten
        self._checksum = checksum
        self._size = 0
        self._file: BinaryIO | None = None
        self._lock: FileLock | None = None

    @classmethod
    def begin(cls, header: Header | EveningHeader) -> "Journal":
        return cls(GAMES if isinstance(header, Header) else EVENINGS, *sealed(header))

    @classmethod
    def reopen(cls, path: Path) -> tuple["Journal", StoredGame]:
        journal = cls(GAMES, b"\n", 0)
        try:
            with suppress(OSError):  # A read-only or full disk must not keep the host out.
                journal._lock = _claim(path)
            stored = read_game(path)
        except HostError:
            journal.close()
            raise
        journal.path, journal._size, journal._checksum = path, stored.size, stored.checksum
        return journal, stored

    def add(self, line: Line) -> None:
        written, self._checksum = sealed(line, self._checksum)
        self._unwritten += written

    def save(self) -> None:
        """Return once every line is on the disk; raise `OSError` if some are only in memory."""
        if self._file is None:
            if self.path is None:
                label, after = date.today().isoformat(), self.shelf.highest_number()
                self.path, self._lock = _claim_new(self.shelf, label, after)
            self._file = open_private(self.path)
            sync_folder(self.path.parent)
        self._file.seek(self._size)
        written = 0
        while written < len(self._unwritten):
            written += self._file.write(self._unwritten[written:])
        self._file.truncate()
        os.fsync(self._file.fileno())
        self._size, self._unwritten = self._size + written, b""

    def content(self) -> bytes:
        """The whole journal, saved or not."""
        saved = self.path.read_bytes()[: self._size] if self.path and self._size else b""
        return saved + self._unwritten

    def close(self) -> None:
        if self._file:
            self._file.close()
        if self._lock:
            self._lock.release()

    def give_up(self) -> None:
        """Close, and leave no file that a full disk has cut off before the end of its header."""
        self.close()
        if self.path and not self._size:
            with suppress(OSError):
                if b"\n" not in self.path.read_bytes():
                    self.path.unlink()


@contextmanager
def claimed(path: Path) -> Iterator[None]:
    """Be the only writer of a stored game."""
    with writing_to(path):
        lock = _claim(path)
    try:
        yield
    finally:
        lock.release()


@contextmanager
def claimed_new(label: str, after: int) -> Iterator[Path]:
    """The same for a new game, numbered above `after`."""
    with writing_to(GAMES.folder):
        path, lock = _claim_new(GAMES, label, after)
    try:
        yield path
    finally:
        lock.release()


def _claim_new(shelf: Shelf, label: str, after: int) -> tuple[Path, FileLock]:
    make_private_folder(shelf.folder)
    number = after
    while True:
        number += 1
        path = shelf.folder / f"{number:04}_{label}{shelf.suffix}"
        if not path.exists():
            with suppress(HostError):
                return path, _claim(path)


def _claim(path: Path) -> FileLock:
    lock = FileLock(path.parent / ".locks" / path.stem, thread_local=False)
    try:
        lock.acquire(blocking=False)
    except Timeout:
        raise HostError("journal.in_use", path=path) from None
    return lock
