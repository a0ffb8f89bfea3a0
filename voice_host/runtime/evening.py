"""One game after another, each with its journal."""

import random
from dataclasses import replace
from pathlib import Path

from voice_host.conductor.conductor import Conductor
from voice_host.conductor.record import Record
from voice_host.conductor.setup import KnownDeck, Setup
from voice_host.errors import HostError, Tell
from voice_host.journal.reader import read_game, stored_games
from voice_host.journal.writer import Journal
from voice_host.messages.outputs import Entry
from voice_host.paper.decks import DeckStore


def known_deck(number: int) -> KnownDeck | None:
    deck = DeckStore().find(number)
    return KnownDeck(deck.deal, deck.played) if deck else None


class Evening:
    def __init__(
        self, setup: Setup, language: str, tell: Tell, *, shuffle: bool = False, keep: bool = True
    ) -> None:
        self._setup = setup
        self._language = language
        self._tell = tell
        self._shuffle = shuffle
        self._keep = keep
        self._journal: Journal | None = None
        self._played_deck: int | None = None
        self.is_restored = False
        self.is_saved = True
        self.unfinished: Path | None = None
        self._begin()

    def look_for_unfinished(self) -> None:
        for path in stored_games()[-1:]:
            try:
                if read_game(path).record.is_unfinished:
                    self.unfinished = path
                    self._tell(HostError("live.unfinished", name=path.stem))
            except HostError as problem:
                self._tell(problem)

    def resume(self, path: Path) -> None:
        journal, stored = Journal.reopen(path)
        self.close()
        self._journal, self.unfinished = journal, None
        if stored.torn:
            self._tell(HostError("journal.torn", path=path))
        self._setup = replace(self._setup, names=self._setup.names or stored.record.setup.names)
        self.conductor = Conductor(stored.record, self._find_deck)
        self.is_restored = True

    def next_game(self) -> None:
        timers = replace(self._setup.timers, call_beat=self.conductor.record.beat)
        self._setup = replace(self._setup, timers=timers)
        self.close()
        self._begin()

    def write(self, entry: Entry) -> None:
        """If the disk refuses, the game goes on in memory, and the host is told once."""
        self.unfinished = None
        try:
            if self._journal:
                self._journal.append(entry)
        except HostError as problem:
            if self.is_saved:
                self._tell(problem)
            self.is_saved = False
            return
        if not self.is_saved:
            self._tell(HostError("journal.saved_again"))
        self.is_saved = True
        deck = self.conductor.table.deck
        if deck and deck != self._played_deck and self.conductor.record.is_unfinished:
            self._played_deck = deck
            try:
                DeckStore().mark_played(deck)
            except HostError as problem:
                self._tell(problem)

    def close(self) -> None:
        if self._journal:
            self._journal.close()

    def _begin(self) -> None:
        setup = self._setup
        if self._shuffle:
            setup = replace(
                setup, names=tuple(random.SystemRandom().sample(setup.names, len(setup.names)))
            )
        self._journal = Journal.begin(setup, self._language) if self._keep else None
        self.conductor = Conductor(Record(setup), self._find_deck)

    def _find_deck(self, number: int) -> KnownDeck | None:
        try:
            return known_deck(number)
        except HostError as problem:
            self._tell(problem)
            return None
