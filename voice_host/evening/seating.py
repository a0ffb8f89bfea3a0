"""The rules for changing who is present and who sits where. They hold for every screen."""

import random
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import assert_never

from voice_host.club.names import checked_name, name_key
from voice_host.club.register import Register
from voice_host.engine.roles import SEATS, Seat
from voice_host.errors import HostError, UnconfirmedError
from voice_host.evening import changes as to
from voice_host.evening.current_game import CurrentGame
from voice_host.evening.roster import EMPTY_TABLE, VACANT, Roster
from voice_host.evening.tournament import Tournament

_SEATS_BY_NUMBER = {str(seat): seat for seat in SEATS}


@dataclass(frozen=True)
class SeatingRules:
    roster: Roster
    game: CurrentGame
    register: Register
    chance: random.Random

    def after(self, change: to.RosterChange, *, is_confirmed: bool) -> Roster:
        """The roster with the whole change made, or `HostError`."""
        roster = self._changed(change)
        if isinstance(change, to.Swap | to.Reseat) and not is_confirmed:
            self._require_nobody_from_another_table(roster)
        if self.game.roles_are_out and not (is_confirmed or isinstance(change, to.Merge)):
            self._require_no_role_to_move(roster)
        return roster

    def _require_no_role_to_move(self, after: Roster) -> None:
        """A role stays with its seat, and whoever leaves the seat still knows it."""
        for seat, was, now in zip(SEATS, self.roster.seating, after.seating, strict=True):
            if was == now:
                continue
            if was and self.game.moment == "before_game":
                raise UnconfirmedError("evening.roles_are_out", name=was, seat=seat)
            if (guest := self.roster.find(now)) and guest.relieved_at not in (None, seat):
                raise UnconfirmedError("evening.knows_a_role", name=now, seat=guest.relieved_at)

    def _require_nobody_from_another_table(self, after: Roster) -> None:
        elsewhere = self.roster.tournament.at_other_tables if self.roster.tournament else {}
        for name in after.seating:
            if name in elsewhere and name not in self.roster.seating:
                raise UnconfirmedError("tournament.elsewhere", name=name, table=elsewhere[name])

    def _changed(self, change: to.RosterChange) -> Roster:
        roster, is_before_game = self.roster, self.game.moment == "before_game"
        match change:
            case to.Arrive(names):
                for name in self._usual(names):
                    if self._numbered_seat(name):
                        raise HostError("evening.seat_for_name", name=name)
                    roster = roster.with_arrival(name)
                roster = self._with_players_back(roster)
            case to.Leave(names):
                for name in names:
                    roster = roster.with_departure(self.named(name))
            case to.Swap(one, other):
                roster = self._swapped(one, other)
            case to.Reseat(seat, place):
                if not is_before_game:
                    raise HostError("evening.moved_on")
                roster = self._swapped(f"#{seat}", place if isinstance(place, str) else f"#{place}")
            case to.DrawSeats():
                if roster.tournament:
                    raise HostError("tournament.no_draw")
                if not is_before_game or self.game.roles_are_out:
                    raise HostError("desk.roles_are_out")
                roster = roster.redrawn(self.chance)
            case to.Merge(name, into):
                roster = self._merged(self.named(name), checked_name(into))
            case to.TakeList(names, shuffle):
                roster = replace(roster.with_list(self._usual(names)), shuffle=shuffle)
                roster = self._with_players_back(roster)
                if is_before_game and not (self.game.roles_are_out and self.roster.names):
                    roster = replace(roster, seating=EMPTY_TABLE).seated(self.chance)
            case to.TakeListAgain(names):
                roster = self._with_players_back(roster.with_list_again(self._usual(names)))
            case to.TakeSchedule():
                roster = self._scheduled(change)
            case to.LeaveTournament():
                roster = Roster() if roster.tournament else roster
            case to.Show():
                pass
            case _:
                assert_never(change)
        return roster.filled() if is_before_game else roster

    def _scheduled(self, change: to.TakeSchedule) -> Roster:
        """Of a schedule that has been edited since it was last taken, only the edits count."""
        players, earlier = tuple(self._usual(change.schedule.players)), change.earlier or Roster()
        roster = earlier.with_list_again(players)
        substitutes = earlier.tournament.substitutes if earlier.tournament else {}
        holders = [
            guest.name if (guest := roster.find(substitutes.get(name, name))) else name
            for name in players
        ]
        if len(set(holders)) < len(holders):  # A substitute has been written into the file.
            holders = list(players)
        schedule = replace(change.schedule, players=players)
        tournament = Tournament(schedule, change.table, change.rounds, tuple(holders))
        roster = replace(roster, tournament=tournament)
        was = earlier.tournament
        is_as_it_was = was and (was.fixture, was.seating) == (
            tournament.fixture,
            tournament.seating,
        )
        return roster if is_as_it_was else roster.for_next_game(self.chance, has_played=False)

    def _with_players_back(self, roster: Roster) -> Roster:
        """Those who have just come have their games again; this one too, if no role is out."""
        if (was := roster.tournament) is None:
            return roster
        now = was.with_players_back(set(roster.present_names) - set(self.roster.present_names))
        roster = replace(roster, tournament=now)
        if self.game.moment != "before_game" or self.game.roles_are_out:
            return roster
        back = dict(zip(was.seating, now.seating, strict=True))
        return replace(roster, seating=tuple(back.get(name, name) for name in roster.seating))

    def named(self, who: str) -> str:
        seat = self._seat(who)
        if seat and self.roster.seating[seat - 1] == VACANT:
            raise HostError("evening.seat_is_vacant", seat=seat)
        return self.roster.seating[seat - 1] if seat else self._usual([who])[0]

    def _swapped(self, one: str, other: str) -> Roster:
        if self.game.moment == "after_game":
            raise HostError("evening.game_is_over")
        if self.game.is_visit:
            raise HostError("evening.earlier_game")
        seat, newcomer = self._seat(one), other
        if seat is None:
            seat, newcomer = self._seat(other), one
        if seat is None:
            raise HostError("evening.not_seated", name=one)
        name = self.named(newcomer)
        if self.game.moment == "in_game" and self.roster.seat_of(name):
            raise HostError("evening.already_seated", name=name)
        if seat not in self.game.conductor.table.alive:
            raise HostError("evening.seat_is_out", seat=seat)
        if self.game.moment == "in_game":
            return self.roster.with_seat_handed_over(seat, name)
        return self.roster.with_player_at(seat, name)

    def _merged(self, name: str, into: str) -> Roster:
        if self.roster.find(name):
            self.register.remember([name])
        self.register.merge(name, into)
        return self.roster.with_name_changed(name, self.register.usual(into))

    def _seat(self, who: str) -> Seat | None:
        return self._numbered_seat(who) or self.roster.seat_of(self._usual([who])[0])

    def _numbered_seat(self, who: str) -> Seat | None:
        """A number is a seat, unless a player is called that."""
        return None if self.roster.find(who) else _SEATS_BY_NUMBER.get(who.lstrip("#№ "))

    def _usual(self, names: Sequence[str]) -> list[str]:
        """As the club spells them; but two who came together stay two, even if once merged."""
        spellings, written = self.register.spellings(), [checked_name(name) for name in names]
        usual = [spellings.get(name_key(name), name) for name in written]
        return [
            own if usual.count(known) > 1 or self.roster.find(own) else known
            for own, known in zip(written, usual, strict=True)
        ]
