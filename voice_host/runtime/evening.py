"""One game after another, each with its seating and its journal."""

import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from voice_host.club.changes import Change, typed_change
from voice_host.club.saved_evening import SavedEvening
from voice_host.conductor.conductor import Conductor
from voice_host.conductor.record import Record
from voice_host.conductor.setup import Setup
from voice_host.errors import HostError, Notice, Tell
from voice_host.evening.roster import Roster
from voice_host.journal.folder import last_played_here
from voice_host.journal.format import Header
from voice_host.journal.notes import Note
from voice_host.journal.reader import StoredGame, read_game
from voice_host.journal.writer import time_now
from voice_host.messages.outputs import Entry
from voice_host.messages.view import EveningView
from voice_host.runtime.known_decks import DecksBeforeGame
from voice_host.runtime.seating import Moment, Seating
from voice_host.runtime.storage import Scribe


class Hosting(NamedTuple):
    """For the head of each protocol."""

    club: str = ""
    table: str = ""
    judge: str = ""


class Evening:
    def __init__(
        self,
        setup: Setup,
        language: str,
        tell: Tell,
        *,
        hosting: Hosting | None = None,
        keep: bool = True,
    ) -> None:
        self.language = language
        self.hosting = hosting or Hosting()
        self.seating = Seating(tell, remembers=keep)
        self.is_restored = False
        self.unfinished: Path | None = None
        self._setup = setup
        self._tell = tell
        self._keep = keep
        self._scribe = Scribe(tell)
        self._moment_written: Moment = "before_game"
        self.seating.roster = Roster().with_list(setup.names).seated()
        self._begin()

    @property
    def view(self) -> EveningView:
        unfinished = self.unfinished.stem if self.unfinished else None
        return EveningView(self.seating.roster.sitting_out, unfinished)

    @property
    def is_saved(self) -> bool:
        return self._scribe.is_saved

    @property
    def moment(self) -> Moment:
        if self.conductor.table.winner:
            return "after_game"
        return "in_game" if self.conductor.record.is_unfinished else "before_game"

    def look_for_unfinished(self) -> None:
        try:
            if (path := last_played_here()) and read_game(path).record.is_unfinished:
                self.unfinished = path
                self._tell(Notice("live.unfinished", name=path.stem))
        except HostError as problem:
            self._tell(problem)

    def resume(self, path: Path) -> None:
        """Go back into a stored game, even one that was abandoned or left for the next."""
        self._take_up(self._scribe.reopen(path))
        self.unfinished = None
        self.is_restored = True

    def take_up_afresh(self) -> None:
        """For another loop, whose clock and speech know nothing of the last one's."""
        if not self._scribe.has_journal:
            self._enter(self._fresh_record(), self._identity)
        elif (path := self._scribe.path) and self.is_saved:
            roster = self.seating.roster
            self._scribe.release()
            self.resume(path)
            self.seating.roster = roster

    @contextmanager
    def letting_go_of(self, path: Path) -> Iterator[None]:
        """Let somebody else write to a stored game, even if it has just ended at this table."""
        if not (self._scribe.path == path and self.moment == "after_game" and self.is_saved):
            yield
            return
        roster = self.seating.roster
        self._scribe.release()
        try:
            yield
        finally:
            self.resume(path)
            self.seating.roster = roster.with_seats_corrected(self.seating.roster.seating)
            self._save_roster()

    def go_on_after(self, stored: StoredGame) -> None:
        """The program ended just as this game was closed: seat the next one."""
        self._take_up(stored)
        self.next_game()

    def go_on_with(self, saved: SavedEvening) -> None:
        """The program ended between games: the seats that were drawn stand."""
        self.seating.roster, self.seating.shuffle = saved.roster, saved.shuffle
        self._begin()  # With a new id: the data folder may have been copied to another laptop.
        self._save_roster()
        self.seating.announce()

    def next_game(self) -> None:
        timers = replace(self._setup.timers, call_beat=self.conductor.record.beat)
        self._setup = replace(self._setup, timers=timers)
        self.seating.seat_next_game(last_one_counts=self.moment == "after_game")
        self._begin()
        self._save_roster()
        self.seating.announce()

    def change(self, change: Change) -> None:
        """Who is present, or who sits where. A `HostError` leaves everything as it was."""
        before = self.seating.roster
        handed_over = self.seating.change(change, self.moment, self.conductor.table.alive)
        after, record = self.seating.roster, self.conductor.record
        if after.seating != before.seating:
            record.setup = replace(record.setup, names=after.names)
            self._scribe.append(Note(names=after.seating, handed_over=handed_over))
        if handed_over:
            self.seating.remember_the_seated()
        self._save_roster()

    def take_line(self, text: str) -> bool:
        """Whether a typed line that is no command was about the evening's players."""
        try:
            change = typed_change(text, self.language)
            if change is None:
                return False
            self.change(change)
        except HostError as problem:
            self._tell(problem)
        return True

    def write(self, entry: Entry) -> None:
        """If the disk refuses, the game goes on in memory, and the host is told once."""
        self.unfinished = None
        if not self._keep:
            return
        was, now = self._moment_written, self.moment
        self._moment_written = now
        lines: list[Entry | Note] = [entry]
        if now == "after_game" and was != "after_game":
            lines.append(Note(ended=time_now()))
        is_first = not self._scribe.has_journal
        if is_first:  # No file is made until there is something to keep.
            self._scribe.begin(self._header())
        self._scribe.append(*lines)
        if is_first:
            self._save_roster()
        if now == "before_game":
            return
        if was == "before_game" and self.is_saved:
            self.seating.remember_the_seated()
        if deck := self.conductor.table.deck:
            self._scribe.mark_played(deck)

    def reconfigure(self, setup: Setup, language: str, hosting: Hosting) -> None:
        """From the next game; or from this one, if nothing has been entered in it."""
        self._setup, self.language, self.hosting = setup, language, hosting
        if not self._scribe.has_journal:
            self._enter(self._fresh_record(), self._identity)
            self.is_restored = False

    def tick(self, now: float) -> None:
        self._scribe.tick(now)

    def may_quit(self) -> bool:
        return self._scribe.may_quit()

    def close(self) -> None:
        self._scribe.close()

    def _begin(self) -> None:
        self._scribe.release()
        self._enter(self._fresh_record(), uuid.uuid4().hex)

    def _enter(self, record: Record, identity: str) -> None:
        self.conductor = Conductor(record, DecksBeforeGame(self._tell).find)
        self._identity = identity
        self._moment_written = self.moment

    def _take_up(self, stored: StoredGame) -> None:
        self.seating.take_up(stored.identity, stored.record.setup.names)
        self._enter(stored.record, stored.identity)

    def _fresh_record(self) -> Record:
        return Record(replace(self._setup, names=self.seating.roster.names))

    def _header(self) -> Header:
        return Header(
            id=self._identity,
            started=time_now(),
            language=self.language,
            setup=self.conductor.record.setup,
            **self.hosting._asdict(),
        )

    def _save_roster(self) -> None:
        """Not while an unfinished game is on offer: the saved roster is that game's."""
        roster, shuffle = self.seating.roster, self.seating.shuffle
        if self._keep and roster.guests and not self.unfinished:
            self._scribe.save_evening(
                SavedEvening(
                    language=self.language, roster=roster, shuffle=shuffle, game=self._identity
                )
            )
