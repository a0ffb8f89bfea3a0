"""The game on the table, and what each of its entries means beyond it."""

import copy
from collections.abc import Iterator, Sequence
from dataclasses import replace

from voice_host.conductor.conductor import Conductor
from voice_host.conductor.ear_lines import with_words
from voice_host.conductor.record import Record
from voice_host.conductor.setup import KnownDeck
from voice_host.engine.game import Game
from voice_host.engine.roles import Seat
from voice_host.engine.scoring import Scoring, excesses
from voice_host.engine.state import IllegalMoveError
from voice_host.errors import Notice
from voice_host.evening.dealing import Dealing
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
from voice_host.messages import commands as do
from voice_host.messages.outputs import Cue, Entry, Mark, Output
from voice_host.messages.view import Moment
from voice_host.schedule.schedule import Fixture

_AFTER_THE_DEAL = do.Start | do.Next | do.LoadDeck | do.EnterRoles | do.NewGame


def of_awards(game: Game, scoring: Scoring) -> Iterator[Notice]:
    return (Notice(f"awards.{kind}", seat=seat) for kind, seat in excesses(game, scoring))


class CurrentGame:
    def __init__(
        self, identity: str, record: Record, fixture: Fixture | None = None, reopened: str = ""
    ) -> None:
        self.identity = identity
        self.fixture = fixture
        self.reopened = reopened
        """Its name, if the host has gone back into it."""
        self.has_journal = bool(reopened)
        self.is_visit = False
        """It takes nobody's turn, and the roster's seating is for the next game."""
        self.dealing: Dealing | None = None
        """Until the start."""
        self.decks: dict[int, KnownDeck] = {}
        self.was_closed, record.closed = record.closed, False
        self.go_on_from(record)

    def go_on_from(self, record: Record) -> None:
        self.record = record
        self.conductor = Conductor(record, self._deck)
        self._moment_written = self.moment

    @property
    def roles_are_out(self) -> bool:
        return self.record.knows_roles or self.dealing is not None

    @property
    def names(self) -> tuple[str, ...]:
        return self.record.setup.names

    @property
    def moment(self) -> Moment:
        if self.conductor.table.winner:
            return "after_game"
        return "in_game" if self.record.is_unfinished else "before_game"

    def obey(
        self, command: do.Command, now: float, source: do.Source, began: float | None
    ) -> list[Output]:
        if self.dealing and self.dealing.seat and isinstance(command, _AFTER_THE_DEAL):
            outputs = self.conductor.refuse(command, now, source, IllegalMoveError("deal_is_on"))
        else:
            outputs = self.conductor.command(command, now, source, began)
        return [
            with_words(each, self.record, command) if isinstance(each, Mark) else each
            for each in outputs
        ]

    def card_seen(self, seat: Seat) -> Iterator[Output]:
        """With the last card, the game has its roles. The laptop stays covered for the host."""
        if self.dealing is None or seat != self.dealing.seat:
            return  # A page may say it twice.
        dealing = self.dealing = replace(self.dealing, seen=seat)
        if dealing.seat is None:
            self.dealing = replace(dealing, is_handed_back=dealing.by_phone)
            yield from self.conductor.command(do.EnterRoles(tuple(dealing.deal)), 0, "remote")
            yield from self.conductor.remark(Cue("roles_dealt"))

    def end_deal(self) -> None:
        """One that is cut short is dropped."""
        if dealing := self.dealing:
            self.dealing = None if dealing.seat else replace(dealing, is_handed_back=True)

    @property
    def deal_under_way(self) -> Dealing | None:
        return None if self.dealing and self.dealing.is_handed_back else self.dealing

    def entered(self, entry: Entry, terms: Terms) -> Iterator[ToStore | Notice]:
        was, now = self._moment_written, self.moment
        self._moment_written = now
        if isinstance(entry.command, do.LoadDeck):  # The players are about to look at it.
            yield DeckSeen(entry.command.number)
        if not self.has_journal:  # No file is made until there is something to keep.
            self.has_journal = True
            yield GameBegun(self.identity, self._placed(replace(terms, setup=self.record.setup)))
        yield entry
        if isinstance(entry.command, do.Bonus) and entry.command.points > 0:
            yield from of_awards(self.record.game, self.record.setup.scoring)
        if now == "after_game" and was != "after_game":
            yield GameEnded()
            if not self.record.knows_roles:
                yield Notice("evening.ended_without_roles")
        if was == "before_game" and now != "before_game" and self.record.setup.names:
            yield NamesPlayed(self.record.setup.names)
        if now != "before_game":
            self.dealing = None

    def reseated(self, seating: tuple[str, ...], handed_over: Seat | None) -> Iterator[ToStore]:
        self.record.setup = replace(self.record.setup, names=seating if any(seating) else ())
        if self.has_journal:
            yield Note(names=seating, handed_over=handed_over)
        if handed_over:
            yield NamesPlayed(seating)

    def begin_under(self, terms: Terms) -> Iterator[ToStore]:
        self.record.begin_under(terms.setup)
        self.go_on_from(self.record)
        if self.has_journal:
            yield Note(terms=self._placed(replace(terms, setup=replace(terms.setup, names=()))))

    def amended(self, lines: Sequence[GameLine]) -> Record:
        record = copy.copy(self.record)
        for line in lines:
            if isinstance(line, Entry):
                record.apply(line)
            elif line.names:
                record.setup = replace(record.setup, names=line.names)
        return record

    def _placed(self, terms: Terms) -> Terms:
        fixture = self.fixture
        return replace(terms, table=str(fixture.table), fixture=fixture) if fixture else terms

    def _deck(self, number: int) -> KnownDeck | None:
        """To name the deck that is in play once more is no reuse."""
        deck = self.decks.get(number)
        is_in_play = number == self.conductor.table.deck
        return deck._replace(played=False) if deck and is_in_play else deck
