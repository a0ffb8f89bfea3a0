"""Append to a game's journal, as its only writer."""

import os
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import BinaryIO

from filelock import FileLock, Timeout

from voice_host.conductor.setup import Setup
from voice_host.errors import HostError, cause
from voice_host.files.writing import make_private_folder, open_private, sync_folder
from voice_host.journal.format import Header, entry_line, header_line
from voice_host.journal.reader import (
    SUFFIX,
    StoredGame,
    game_number,
    games_folder,
    read_game,
    stored_games,
)
from voice_host.messages.outputs import Entry


class Journal:
    """What cannot be written is kept, and written with the next entry that can."""

    def __init__(self, unwritten: bytes, checksum: int) -> None:
        self.path: Path | None = None
        self._unwritten = unwritten
        self._checksum = checksum
        self._size = 0
        self._file: BinaryIO | None = None
        self._lock: FileLock | None = None

    @classmethod
    def begin(cls, setup: Setup, language: str) -> "Journal":
        """No file is made until there is something to keep."""
        started = datetime.now().astimezone().isoformat(timespec="seconds")
        return cls(*header_line(Header(started=started, language=language, setup=setup)))

    @classmethod
    def reopen(cls, path: Path) -> tuple["Journal", StoredGame]:
        journal = cls(b"\n", 0)
        try:
            with suppress(OSError):  # A read-only or full disk must not keep the host out.
                journal._claim(path)
            stored = read_game(path)
        except HostError:
            journal.close()
            raise
        journal.path, journal._size, journal._checksum = path, stored.size, stored.checksum
        return journal, stored

    def append(self, entry: Entry) -> None:
        """Return once the entry is on the disk; raise `HostError` if it is only in memory."""
        line, self._checksum = entry_line(entry, self._checksum)
        self._unwritten += line
        try:
            self._flush()
        except OSError as error:
            raise HostError(
                "journal.unwritable", folder=games_folder(), cause=cause(error)
            ) from error

    def close(self) -> None:
        if self._file:
            self._file.close()
        if self._lock:
            self._lock.release()

    def _flush(self) -> None:
        if self._file is None:
            self.path = self.path or self._claim_new()
            self._file = open_private(self.path)
            sync_folder(self.path.parent)
        self._file.seek(self._size)
        written = 0
        while written < len(self._unwritten):
            written += self._file.write(self._unwritten[written:])
        self._file.truncate()
        os.fsync(self._file.fileno())
        self._size, self._unwritten = self._size + written, b""

    def _claim_new(self) -> Path:
        make_private_folder(games_folder())
        number = max(map(game_number, stored_games()), default=0)
        while True:
            number += 1
            path = games_folder() / f"{number:04}_{datetime.now():%Y-%m-%d}{SUFFIX}"
            with suppress(HostError):
                self._claim(path)
                return path

    def _claim(self, path: Path) -> None:
        lock = FileLock(path.parent / ".locks" / path.stem, thread_local=False)
        try:
            lock.acquire(blocking=False)
        except Timeout:
            raise HostError("journal.in_use", path=path) from None
        self._lock = lock
