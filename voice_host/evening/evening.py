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
from voice_host.errors import HostError, Notice, UnconfirmedError
from voice_host.evening import changes as to
from voice_host.evening import news
from voice_host.evening.current_game import CurrentGame
from voice_host.evening.dealing import Dealing
from voice_host.evening.outputs import (
    EveningEntry,
    EveningOutput,
    GameLeft,
    NamesMerged,
    NamesPlayed,
)
from voice_host.evening.returning import roster_on_return
from voice_host.evening.roster import EMPTY_TABLE, Roster
from voice_host.evening.seating import SeatingRules
from voice_host.evening.state import KeptEvening, LastEvening, Terms
from voice_host.messages.commands import Beat, NewGame
from voice_host.messages.outputs import Cue, Entry, GameClosed, Output
from voice_host.messages.view import EveningView, TournamentView

Outputs = Iterator[EveningOutput]


class Evening:
    def __init__(self, terms: Terms, chance: random.Random) -> None:
        self.terms = terms
        self.roster = Roster()
        self.unfinished: to.Offer | None = None
        self._chance = chance
        self._beat: float | None = None
        """As the host has asked for it in play, until the settings give another."""
        self._near_matches: list[NearMatch] = []
        """Questions that stand until the names are merged, or the new one has played."""
        self._kept = KeptEvening()
        self.game = self._fresh_game()

    @property
    def view(self) -> EveningView:
        roster, game, dealing = self.roster, self.game, self.game.deal_under_way
        return EveningView(
            game=game.identity,
            moment=game.moment,
            seating=roster.seating,
            sitting_out=roster.sitting_out,
            present=roster.present_names,
            played=self._played,
            near_matches=tuple(self._near_matches),
            shuffle=roster.shuffle,
            dealing=dealing.view(roster.seating) if dealing else None,
            dealt_on=("phone" if game.dealing.by_phone else "laptop") if game.dealing else None,
            unfinished=self.unfinished.name if self.unfinished else None,
            unfinished_title=self.unfinished.title if self.unfinished else None,
            tournament=self._tournament,
        )

    @property
    def _tournament(self) -> TournamentView | None:
        if (tournament := self.roster.tournament) is None:
            return None
        return TournamentView(
            tournament.schedule.number,
            tournament.rounds_left[0],
            len(tournament.schedule.rounds),
            tournament.table,
            tournament.seating,
            tuple(tournament.substitutes.items()),
        )

    @property
    def _played(self) -> tuple[tuple[str, int], ...]:
        has_played = self.game.moment == "after_game" and not self.game.is_visit
        roster = self.roster.after_game() if has_played else self.roster
        return tuple((guest.name, guest.played) for guest in roster.present)

    def change(self, change: to.Change, register: Register) -> list[EveningOutput]:
        """`register` is a copy of the club's, as it is now."""
        match change:
            case to.TakeListAgain():
                return [*self._take_list_again(change, register)]
            case _ if isinstance(change, to.RosterChange):
                return [*self._change_roster(change, register)]
            case to.Confirmed(asked_about):
                return [*self._change_roster(asked_about, register, is_confirmed=True)]
            case to.BeginDeal(by_phone):
                return [*self._begin_deal(by_phone=by_phone)]
            case to.CardSeen(seat):
                return [*self.follow(self.game.card_seen(seat)), *self._keep()]
            case to.EndDeal():
                self.game.end_deal()
            case to.Amend():
                return [*self._amend(change)]
            case to.Offer(_, title):
                self.unfinished = change
                return [Notice("live.unfinished", name=title)]
            case Terms():
                return [*self._take_terms(change), *self._keep()]
            case _:
                assert_never(change)
        return [*self._keep()]

    def follow(self, outputs: Iterable[Output]) -> list[EveningOutput]:
        """Take what the game's conductor has returned."""
        return [each for output in outputs for each in self._following(output)]

    def greet(self, now: float) -> list[EveningOutput]:
        """The assistant has got its voice, or another game."""
        if self.game.has_journal:
            return self.follow(self.game.conductor.restore(now))
        greeting = self.game.conductor.remark(Cue("welcome"))
        if self.unfinished:  # Apart, so that a host who begins at once is spared it.
            greeting += self.game.conductor.remark(Cue("unfinished_game"))
        return self.follow(greeting)

    def card(self, seat: Seat) -> Role:
        if self.game.dealing is None:
            raise HostError("desk.not_dealing")
        return self.game.dealing.card(seat)

    def go_on_with(self, kept: KeptEvening) -> list[EveningOutput]:
        """That evening stopped between games: the seats that were drawn stand, and so its deal."""
        self._require_no_game()
        self.roster, self.unfinished = kept.roster, None
        # With a new id: the data folder may have been copied to another laptop.
        return [*self._begin_game(kept.dealing)]

    def go_back_into(
        self, game: CurrentGame, last: LastEvening, *, is_chosen: bool
    ) -> list[EveningOutput]:
        self._require_no_game()
        self.roster, game.is_visit = roster_on_return(game, last, self._chance)
        if last.kept.game == game.identity:
            is_chosen |= bool(last.kept.reopened)
            game.dealing = last.kept.dealing if game.moment == "before_game" else None
        self.game, self.unfinished = game, None
        if game.record.beat != game.record.setup.timers.call_beat:
            self._beat = game.record.beat
        if game.was_closed and not is_chosen:  # The program ended just as this game was closed.
            return [*self._next_game()]
        return [*self._keep(even_if_empty=True)]

    def _following(self, output: Output) -> Outputs:
        if isinstance(output, GameClosed):
            yield from self._next_game()
            yield from self.follow(self.game.conductor.remark(Cue("new_game")))
        elif isinstance(output, Entry):
            self.unfinished = None
            if isinstance(output.command, Beat):
                self._beat = self.game.record.beat
            if not self.game.has_journal:  # Even with no names: the last evening is now over.
                yield from self._keep(even_if_empty=True)
            for each in self.game.entered(output, self.terms):
                if isinstance(each, NamesPlayed):
                    self._near_matches = [m for m in self._near_matches if m.name not in each.names]
                yield each
            yield from self._keep()
        else:
            yield output

    def _next_game(self) -> Outputs:
        if self.game.is_visit:
            self.roster = self.roster.filled()
        else:
            has_played, before = self.game.moment == "after_game", self.roster
            self.roster = before.for_next_game(self._chance, has_played=has_played)
            yield from news.of_substitutes(before, self.roster)
            if before.fixture and not self.roster.fixture:
                yield Notice("tournament.played_out", table=before.fixture.table)
        yield from self._begin_game()

    def _begin_game(self, dealing: Dealing | None = None) -> Outputs:
        self.game = self._fresh_game()
        self.game.dealing = dealing
        yield GameLeft()
        yield from self._keep()
        if self.roster.tournament:
            yield from (*news.of_round(self.roster), news.who_sits(self.roster))
        yield from news.who_waits(self.roster)

    def _change_roster(
        self, change: to.RosterChange, register: Register, *, is_confirmed: bool = False
    ) -> Outputs:
        if isinstance(change, to.TournamentChange):
            yield from self._clear_the_table(change, register, is_confirmed=is_confirmed)
        before, in_game = self.roster, self.game.moment == "in_game"
        rules = SeatingRules(before, self.game, register, self._chance)
        if isinstance(change, to.Merge):
            yield NamesMerged(rules.named(change.name), change.into)
        after = self.roster = rules.after(change, is_confirmed=is_confirmed)
        moved = [seat for seat in SEATS if before.seating[seat - 1] != after.seating[seat - 1]]
        handed_over = moved[0] if in_game and isinstance(change, to.Swap) else None
        asked, self._near_matches = self._near_matches, register.near_matches(after.present_names)
        if moved and not self.game.is_visit:
            yield from self.game.reseated(after.seating, handed_over)
        if before.fixture != after.fixture:
            self.game.fixture, self.game.is_visit = after.fixture, False
            yield from self._begin_under(self.terms)
        yield from self._keep()
        for match in self._near_matches:
            if match not in asked:
                yield Notice("evening.near_match", name=match.name, known=match.known)
        yield from news.of_change(change, before, after, handed_over, in_game=in_game)
        if isinstance(change, to.Show):
            yield from news.games_played(self._played)
        yield from news.who_waits(after)

    def _clear_the_table(
        self, change: to.TournamentChange, register: Register, *, is_confirmed: bool
    ) -> Outputs:
        """A game's place in a tournament is fixed at its start, and its roles are its players'."""
        game = self.game
        if game.moment == "in_game":
            raise HostError("desk.finish_first")
        rules = SeatingRules(self.roster, game, register, self._chance)
        is_another_game = rules.after(change, is_confirmed=True).fixture != game.fixture
        drops_the_deal = game.moment == "before_game" and game.roles_are_out and is_another_game
        if drops_the_deal and not is_confirmed:
            raise UnconfirmedError("tournament.roles_are_out")
        if game.moment == "after_game" or drops_the_deal:
            if game.has_journal:
                yield Entry("command", NewGame())
            yield from (each for each in self._next_game() if not isinstance(each, Notice))

    def _take_list_again(self, again: to.TakeListAgain, register: Register) -> Outputs:
        if not self.roster.guests:
            yield from self._change_roster(to.TakeList(again.names, again.shuffle), register)
            return
        yield Notice("evening.goes_on")
        if again.names != self.roster.listed:
            yield from self._change_roster(again, register)
        self.roster = replace(self.roster, shuffle=self.roster.shuffle or again.shuffle)

    def _begin_deal(self, *, by_phone: bool) -> Outputs:
        """A second click finds the deal begun."""
        if self.game.moment != "before_game":
            raise HostError("desk.deal_before_a_game")
        if self.game.deal_under_way:
            return
        dealing, self.unfinished = Dealing.drawn(self._chance, by_phone=by_phone), None
        if self.game.record.knows_roles:  # With the first new card, nobody holds the old ones.
            yield Entry("command", NewGame())
            yield from self._begin_game(dealing)
        else:
            self.game.dealing = dealing
            yield from self._keep()

    def _take_terms(self, terms: Terms) -> Outputs:
        """A game that has started keeps those that it started with."""
        if terms.setup.timers.call_beat != self.terms.setup.timers.call_beat:
            self._beat = None
        are_new, self.terms = terms != self.terms, terms
        if are_new and self.game.moment == "before_game":
            yield from self._begin_under(terms)

    def _begin_under(self, terms: Terms) -> Outputs:
        yield from self.game.begin_under(replace(terms, setup=self._fresh_record().setup))

    def _amend(self, amendment: to.Amend) -> Outputs:
        if (amendment.game, "after_game") != (self.game.identity, self.game.moment):
            raise HostError("evening.moved_on")
        record = self.game.amended(amendment.lines)
        if not self.game.is_visit:
            self.roster = self.roster.with_seats_corrected(record.setup.names or EMPTY_TABLE)
        self.game.go_on_from(record)
        yield from amendment.lines
        yield from self._keep()

    def _require_no_game(self) -> None:
        if self.game.moment == "in_game":
            raise HostError("desk.finish_first")
        if self.game.moment == "before_game" and self.game.roles_are_out:
            raise HostError("desk.dealt_for_another")

    def _fresh_game(self) -> CurrentGame:
        identity = self._chance.randbytes(16).hex()
        return CurrentGame(identity, self._fresh_record(), self.roster.fixture)

    def _fresh_record(self) -> Record:
        setup = self.terms.setup
        timers = replace(setup.timers, call_beat=self._beat or setup.timers.call_beat)
        return Record(replace(setup, timers=timers, names=self.roster.names))

    def _keep(self, *, even_if_empty: bool = False) -> Outputs:
        """An evening with nothing in it yet does not push the last one out."""
        game, was = self.game, self._kept
        about_the_game = game.identity, game.reopened, game.is_visit, game.dealing
        now = KeptEvening(self.terms.language, self.roster, *about_the_game)
        if now != was and (even_if_empty or was.game or not now.is_empty):
            self._kept, old = now, vars(was)
            yield EveningEntry({key: new for key, new in vars(now).items() if new != old[key]})
