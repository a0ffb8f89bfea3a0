"""Append to a journal, as its only writer."""

import os
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from datetime import date, datetime
from pathlib import Path
from typing import BinaryIO

from filelock import FileLock, Timeout

from voice_host.errors import HostError
from voice_host.files.reading import read_bytes
from voice_host.files.writing import (
    make_private_folder,
    open_private,
    sync_folder,
    write_whole,
    writing_to,
)
from voice_host.journal.folder import EVENINGS, GAMES, Shelf, game_number
from voice_host.journal.format import LARGEST_JOURNAL_BYTES, EveningHeader, Header, Line, sealed
from voice_host.journal.reader import StoredGame, parse_game
from voice_host.journal.titles import game_label


def time_now() -> str:
    return datetime.now().astimezone().isoformat(timespec="seconds")


class Journal:
    """Lines are added in memory, and stay there until `save` succeeds."""

    def __init__(self, shelf: Shelf, content: bytes = b"", checksum: int = 0) -> None:
        self.shelf = shelf
        self.content = content
        self.path: Path | None = None
        self.copy: Path | None = None
        """In a spare folder, while its own place refuses it."""
        self._checksum = checksum
        self._size = self._size_copied = 0
        self._file: BinaryIO | None = None
        self._locks: list[FileLock] = []

    @classmethod
    def begin(cls, header: Header | EveningHeader) -> "Journal":
        return cls(GAMES if isinstance(header, Header) else EVENINGS, *sealed(header))

    @classmethod
    def reopen(cls, path: Path) -> tuple["Journal", StoredGame]:
        journal = cls(GAMES)
        try:
            with suppress(OSError):  # A read-only or full disk must not keep the host out.
                journal.claim(path)
            stored = parse_game(content := read_bytes(path, LARGEST_JOURNAL_BYTES), path)
        except HostError:
            journal.close()
            raise
        journal.content, journal._checksum = content[: stored.size] + b"\n", stored.checksum
        if path in GAMES.copies():
            journal.copy = path
        else:
            journal.path, journal._size = path, stored.size
        return journal, stored

    def claim(self, path: Path) -> None:
        if all(Path(lock.lock_file) != _lock_of(path) for lock in self._locks):
            self._locks.append(_claim(path))

    def add(self, line: Line) -> None:
        written, self._checksum = sealed(line, self._checksum)
        self.content += written

    def save(self) -> None:
        """Return once every line is on the disk; or raise `OSError`, with none of them there."""
        if self.path is None:
            with _numbering(self.shelf, seconds=1):
                self._save_new(self._place())
        else:
            self._append(self.path)
        if self.copy:
            self.copy.unlink(missing_ok=True)
            self.copy, self._size_copied = None, 0

    def keep_a_copy(self) -> Path | None:
        """In the first spare folder that takes it."""
        if self.copy and self._size_copied == len(self.content):
            return self.copy
        known = self.copy or self.path
        name = known.name if known else self._next_name()
        for copy in (folder / name for folder in self.shelf.spare_folders):
            with suppress(OSError, HostError):
                make_private_folder(copy.parents[1])
                self.claim(copy)
                write_whole(copy, self.content, private=True)
                if self.copy and self.copy != copy:
                    self.copy.unlink(missing_ok=True)
                self.copy, self._size_copied = copy, len(self.content)
                return copy
        return None

    def close(self) -> None:
        if self._file:
            self._file.close()
        for lock in self._locks:
            lock.release()

    def _place(self) -> Path:
        """That of its copy's name, unless another journal has got that number meanwhile."""
        if self.copy:
            path, number = self.shelf.folder / self.copy.name, game_number(self.copy)
            rivals = [each for each in self.shelf.at_home() if game_number(each) == number]
            if not rivals or (path in rivals and _is_the_same(path.read_bytes(), self.content)):
                return path
        return self.shelf.folder / self._next_name()

    def _next_name(self) -> str:
        return f"{self.shelf.highest_number() + 1:04}_{date.today()}{self.shelf.suffix}"

    def _save_new(self, path: Path) -> None:
        self.claim(path)
        if path.exists() and self.content.startswith(saved_before := path.read_bytes()):
            self._size = len(saved_before)
        try:
            self._append(path)
        except OSError:
            if self._file and not self._size:
                self._file.close()
                self._file = None
                path.unlink()
            raise
        self.path = path

    def _append(self, path: Path) -> None:
        if self._file is None:
            self._file = open_private(path)
            sync_folder(path.parent)
        written = self._file.seek(self._size)
        try:
            while written < len(self.content):
                written += self._file.write(self.content[written:])
            self._file.truncate()
            os.fsync(self._file.fileno())
        except OSError:
            self._file.truncate(self._size)
            raise
        self._size = written


def bring_home(shelf: Shelf, copy: Path) -> None:
    """`OSError` if its own place still refuses it."""
    with closing(Journal(shelf)) as journal:
        journal.claim(copy)
        journal.copy, journal.content, home = copy, copy.read_bytes(), shelf.folder / copy.name
        if home.exists() and home.read_bytes().startswith(journal.content.rstrip()):
            copy.unlink()
        else:
            journal.save()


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
def numbering_games() -> Iterator[None]:
    """Be the only one that gives games their numbers."""
    with writing_to(GAMES.folder), _numbering(GAMES, seconds=60):
        yield


def _numbering(shelf: Shelf, seconds: float) -> FileLock:
    make_private_folder(shelf.folder)
    return FileLock(shelf.folder / ".locks" / "numbers", timeout=seconds)


def _is_the_same(stored: bytes, content: bytes) -> bool:
    """Whether they begin with one header, or with as much of it as was written."""
    return content.startswith(stored.partition(b"\n")[0])


def _lock_of(path: Path) -> Path:
    return path.parent / ".locks" / path.stem


def _claim(path: Path) -> FileLock:
    lock = FileLock(_lock_of(path), thread_local=False)
    try:
        lock.acquire(blocking=False)
    except Timeout:
        raise HostError("journal.in_use", name=game_label(path.stem)) from None
    return lock
