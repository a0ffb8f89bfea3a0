"""The game on the table, and what each of its entries means beyond it."""

import copy
from collections.abc import Iterator, Sequence
from dataclasses import replace

from voice_host.conductor.conductor import Conductor
from voice_host.conductor.record import Record
from voice_host.conductor.setup import KnownDeck
from voice_host.engine.roles import Seat
from voice_host.evening.outputs import (
    DeckSeen,
    GameBegun,
    GameEnded,
    GameLine,
    NamesPlayed,
    Note,
    ToStore,
)
from voice_host.evening.state import Terms
from voice_host.messages.outputs import Entry
from voice_host.messages.view import Moment


class CurrentGame:
    def __init__(self, identity: str, record: Record, *, has_journal: bool) -> None:
        self.identity = identity
        self.record = record
        self.has_journal = has_journal
        self.decks: dict[int, KnownDeck] = {}
        """Each as it was before this game, which marks one as played once it begins."""
        self.conductor = Conductor(record, self.decks.get)
        self._moment_written = self.moment
        self._deck_marked: int | None = None

    @property
    def moment(self) -> Moment:
        if self.conductor.table.winner:
            return "after_game"
        return "in_game" if self.record.is_unfinished else "before_game"

    def entered(self, entry: Entry, terms: Terms) -> Iterator[ToStore]:
        was, now = self._moment_written, self.moment
        self._moment_written, deck = now, self.conductor.table.deck
        if not self.has_journal:  # No file is made until there is something to keep.
            self.has_journal = True
            yield GameBegun(self.identity, replace(terms, setup=self.record.setup))
        yield entry
        if now == "after_game" and was != "after_game":
            yield GameEnded()
        if was == "before_game" and now != "before_game" and self.record.setup.names:
            yield NamesPlayed(self.record.setup.names)
        if now != "before_game" and deck and deck != self._deck_marked:
            self._deck_marked = deck
            yield DeckSeen(deck)

    def reseated(self, seating: tuple[str, ...], handed_over: Seat | None) -> Iterator[ToStore]:
        self.record.setup = replace(self.record.setup, names=seating if any(seating) else ())
        if self.has_journal:
            yield Note(names=seating, handed_over=handed_over)
        if handed_over:
            yield NamesPlayed(seating)

    def amended(self, lines: Sequence[GameLine]) -> "CurrentGame":
        record = copy.copy(self.record)
        for line in lines:
            if isinstance(line, Entry):
                record.apply(line)
            elif line.names:
                record.setup = replace(record.setup, names=line.names)
        return CurrentGame(self.identity, record, has_journal=True)
