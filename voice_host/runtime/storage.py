"""Everything that an evening puts on the disk: journals, the roster, which decks are played."""

from contextlib import suppress
from pathlib import Path

from voice_host.club.saved_evening import SavedEvening, save_evening
from voice_host.decks.store import DeckStore
from voice_host.errors import HostError, Notice, Tell
from voice_host.journal.folder import last_played_here
from voice_host.journal.format import Header
from voice_host.journal.notes import Note
from voice_host.journal.reader import StoredGame
from voice_host.journal.saving import SaveQueue
from voice_host.journal.writer import Journal
from voice_host.messages.outputs import Entry

_RETRY_SECONDS = 1


class Scribe:
    """Nothing here stops a game: what the disk refuses is tried again by `tick`."""

    def __init__(self, tell: Tell) -> None:
        self._tell = tell
        self._keeper = SaveQueue(tell)
        self._journal: Journal | None = None
        self._unsaved_evening: SavedEvening | None = None
        self._played_deck: int | None = None
        self._unmarked_decks: list[int] = []
        self._next_retry = 0.0
        self._has_warned = False

    @property
    def has_journal(self) -> bool:
        return self._journal is not None

    @property
    def path(self) -> Path | None:
        return self._journal.path if self._journal else None

    @property
    def is_saved(self) -> bool:
        return not self._keeper.unsaved

    def begin(self, header: Header) -> None:
        self.release()
        self._journal = Journal.begin(header)

    def reopen(self, path: Path) -> StoredGame:
        """An abandoned game, or one that was left for the next, is open again."""
        journal, stored = Journal.reopen(path)
        self.release()
        self._journal = journal
        if stored.torn:
            self._tell(Notice("journal.torn", path=path))
        if stored.record.closed:
            stored.record.closed = False
            journal.add(Note(reopened=True))
        return stored

    def append(self, *lines: Entry | Note) -> None:
        if self._journal:
            for line in lines:
                self._journal.add(line)
            self._keeper.keep(self._journal)
            self._has_warned &= not self.is_saved

    def release(self) -> None:
        if self._journal:
            self._keeper.release(self._journal)
        self._journal = None

    def save_evening(self, evening: SavedEvening) -> None:
        self._unsaved_evening, last = evening, last_played_here()
        with suppress(HostError):  # The journal reports the disk.
            save_evening(evening.model_copy(update={"last_stored": last.stem if last else ""}))
            self._unsaved_evening = None if self.is_saved else evening

    def mark_played(self, deck: int) -> None:
        if deck != self._played_deck:
            self._played_deck = deck
            self._unmarked_decks.append(deck)
            self._mark_decks()

    def tick(self, now: float) -> None:
        if now >= self._next_retry:
            self._next_retry = now + _RETRY_SECONDS
            self._retry()

    def may_quit(self) -> bool:
        """No, once, while a game is only in memory."""
        self._retry()
        may, self._has_warned = self.is_saved or self._has_warned, not self.is_saved
        if not may:
            self._tell(Notice("journal.quit_unsaved", count=len(self._keeper.unsaved)))
        return may

    def close(self) -> None:
        self.release()
        self._retry()
        self._keeper.rescue()

    def _retry(self) -> None:
        self._keeper.retry()
        if self._unsaved_evening:
            self.save_evening(self._unsaved_evening)
        self._mark_decks()

    def _mark_decks(self) -> None:
        while self._unmarked_decks and self.is_saved:
            try:
                DeckStore().mark_played(self._unmarked_decks.pop())
            except HostError as problem:
                self._tell(problem)
