"""The evening: who is present, the deal, which game is on, and which is on offer.

Each method returns what must be stored, said and told, in order. A `HostError` changes nothing.
"""

import random
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import assert_never

from voice_host.club.register import NearMatch, Register
from voice_host.conductor.record import Record
from voice_host.engine.roles import SEATS, Role, Seat
from voice_host.errors import HostError, Notice
from voice_host.evening import changes as to
from voice_host.evening import news
from voice_host.evening.current_game import CurrentGame
from voice_host.evening.dealing import Dealing
from voice_host.evening.outputs import (
    DeckSeen,
    EveningEntry,
    EveningOutput,
    GameLeft,
    NamesMerged,
    NamesPlayed,
)
from voice_host.evening.roster import EMPTY_TABLE, Roster
from voice_host.evening.seating import SeatingRules
from voice_host.evening.state import KeptEvening, Terms
from voice_host.messages.outputs import Cue, Entry, GameClosed, Output
from voice_host.messages.view import EveningView

Outputs = Iterator[EveningOutput]


class Evening:
    def __init__(self, terms: Terms, chance: random.Random) -> None:
        self.terms = terms
        self.roster = Roster()
        self.unfinished: str | None = None
        """The name of the stored game that is on offer."""
        self._chance = chance
        self._dealing: Dealing | None = None
        self._near_matches: list[NearMatch] = []
        """Questions that stand until the names are merged, or the new one has played."""
        self._kept = KeptEvening()
        self.game = self._fresh_game()

    @property
    def view(self) -> EveningView:
        roster = self.roster
        return EveningView(
            game=self.game.identity,
            moment=self.game.moment,
            seating=roster.seating,
            sitting_out=roster.sitting_out,
            present=roster.present_names,
            near_matches=tuple(self._near_matches),
            shuffle=roster.shuffle,
            dealing=self._dealing.view(roster.seating) if self._dealing else None,
            unfinished=self.unfinished,
        )

    def change(self, change: to.Change, register: Register) -> list[EveningOutput]:
        """`register` is a copy of the club's, as it is now."""
        match change:
            case to.TakeListAgain():
                return [*self._take_list_again(change, register)]
            case _ if isinstance(change, to.RosterChange):
                return [*self._change_roster(change, register)]
            case to.BeginDeal():
                return [*self._begin_deal(change)]
            case to.Amend():
                return [*self._amend(change)]
            case to.Offer(name):
                self.unfinished = name
                return [Notice("live.unfinished", name=name)]
            case to.EndDeal():
                self._dealing = None
            case Terms():
                self.terms = change
                if not self.game.has_journal:  # A game keeps the rules that it began with.
                    self.game = self._fresh_game(self.game.identity)
            case _:
                assert_never(change)
        return []

    def follow(self, outputs: Iterable[Output]) -> list[EveningOutput]:
        """Take what the game's conductor has returned."""
        return [each for output in outputs for each in self._following(output)]

    def greet(self, now: float) -> list[EveningOutput]:
        """The assistant has got its voice, or another game."""
        if self.game.has_journal:
            return self.follow(self.game.conductor.restore(now))
        greeting = Cue("unfinished_game" if self.unfinished else "welcome")
        return self.follow(self.game.conductor.remark(greeting))

    def card(self, seat: Seat, attempt: str) -> Role:
        if self._dealing is None:
            raise HostError("desk.not_dealing")
        return self._dealing.card(seat, attempt)

    def go_on_with(self, kept: KeptEvening) -> list[EveningOutput]:
        """That evening stopped between games: the seats that were drawn stand."""
        self._require_no_game()
        self.roster = kept.roster
        # With a new id: the data folder may have been copied to another laptop.
        return [*self._begin_game()]

    def go_back_into(
        self, identity: str, record: Record, kept: KeptEvening | None, *, is_chosen: bool
    ) -> list[EveningOutput]:
        """With the roster of that game's evening, and whoever has been listed since."""
        self._require_no_game()
        roster = kept.roster if kept and kept.game == identity else Roster()
        roster = roster.with_seats_corrected(record.setup.names or EMPTY_TABLE)
        if listed := self.roster.present_names:
            roster = roster.with_list_again(listed)
        self.roster = replace(roster, shuffle=roster.shuffle or self.roster.shuffle)
        was_closed, record.closed = record.closed, False
        self.game, self.unfinished = CurrentGame(identity, record, has_journal=True), None
        if was_closed and not is_chosen:  # The program ended just as this game was closed.
            return [*self._next_game()]
        return []

    def _following(self, output: Output) -> Outputs:
        if isinstance(output, GameClosed):
            yield from self._next_game()
            yield from self.follow(self.game.conductor.remark(Cue("new_game")))
        elif isinstance(output, Entry):
            self.unfinished = None
            if not self.game.has_journal:  # Even with no names: the last evening is now over.
                yield from self._entry()
            for each in self.game.entered(output, self.terms):
                if isinstance(each, NamesPlayed):
                    self._near_matches = [m for m in self._near_matches if m.name not in each.names]
                yield each
        else:
            yield output

    def _next_game(self) -> Outputs:
        """After an abandoned game, nobody has played and nobody has waited."""
        setup = self.terms.setup
        timers = replace(setup.timers, call_beat=self.game.record.beat)
        self.terms = replace(self.terms, setup=replace(setup, timers=timers))
        roster = self.roster.after_game() if self.game.moment == "after_game" else self.roster
        self.roster = roster.seated(self._chance)
        yield from self._begin_game()

    def _begin_game(self) -> Outputs:
        self.game = self._fresh_game()
        yield GameLeft()
        yield from self._keep_roster()
        yield from news.who_waits(self.roster)

    def _change_roster(self, change: to.RosterChange, register: Register) -> Outputs:
        before, in_game = self.roster, self.game.moment == "in_game"
        rules = SeatingRules(before, self.game, register, self._chance)
        if isinstance(change, to.Merge):
            yield NamesMerged(rules.named(change.name), change.into)
        after = self.roster = rules.after(change)
        moved = [seat for seat in SEATS if before.seating[seat - 1] != after.seating[seat - 1]]
        handed_over = moved[0] if in_game and isinstance(change, to.Swap) else None
        asked, self._near_matches = self._near_matches, register.near_matches(after.present_names)
        if moved:
            yield from self.game.reseated(after.seating, handed_over)
        yield from self._keep_roster()
        for match in self._near_matches:
            if match not in asked:
                yield Notice("evening.near_match", name=match.name, known=match.known)
        yield from news.of_change(change, before, after, handed_over, in_game=in_game)
        yield from news.who_waits(after)

    def _take_list_again(self, again: to.TakeListAgain, register: Register) -> Outputs:
        if not self.roster.guests:
            yield from self._change_roster(to.TakeList(again.names, again.shuffle), register)
            return
        yield Notice("evening.goes_on")
        if again.names != self.roster.listed:
            yield from self._change_roster(again, register)
        self.roster = replace(self.roster, shuffle=self.roster.shuffle or again.shuffle)

    def _begin_deal(self, begun: to.BeginDeal) -> Outputs:
        """A second click finds the deal begun. However it ends, its deck is no longer fresh."""
        if self.game.moment != "before_game":
            raise HostError("desk.deal_before_a_game")
        if self._dealing is None:
            self._dealing = Dealing(begun)
            yield DeckSeen(begun.deck)

    def _amend(self, amendment: to.Amend) -> Outputs:
        if (amendment.game, "after_game") != (self.game.identity, self.game.moment):
            raise HostError("evening.moved_on")
        game = self.game.amended(amendment.lines)
        self.roster = self.roster.with_seats_corrected(game.record.setup.names or EMPTY_TABLE)
        self.game = game
        yield from amendment.lines
        yield from self._keep_roster()

    def _require_no_game(self) -> None:
        if self.game.moment == "in_game":
            raise HostError("desk.finish_first")

    def _fresh_game(self, identity: str = "") -> CurrentGame:
        record = Record(replace(self.terms.setup, names=self.roster.names))
        identity = identity or self._chance.randbytes(16).hex()
        return CurrentGame(identity, record, has_journal=False)

    def _keep_roster(self) -> Outputs:
        """Not while an unfinished game is on offer: the last roster kept is that game's."""
        if self.roster.guests and not self.unfinished:
            yield from self._entry()

    def _entry(self) -> Outputs:
        was = vars(self._kept)
        self._kept = KeptEvening(self.terms.language, self.roster, self.game.identity)
        if changed := {key: value for key, value in vars(self._kept).items() if value != was[key]}:
            yield EveningEntry(changed)
