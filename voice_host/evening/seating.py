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

    def _changed(self, change: to.RosterChange) -> Roster:
        roster, is_before_game = self.roster, self.game.moment == "before_game"
        match change:
            case to.Arrive(names):
                for name in self._usual(names):
                    if self._numbered_seat(name):
                        raise HostError("evening.seat_for_name", name=name)
                    roster = roster.with_arrival(name)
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
                if not is_before_game or self.game.roles_are_out:
                    raise HostError("desk.roles_are_out")
                roster = roster.redrawn(self.chance)
            case to.Merge(name, into):
                roster = self._merged(self.named(name), checked_name(into))
            case to.TakeList(names, shuffle):
                roster = replace(roster.with_list(self._usual(names)), shuffle=shuffle)
                if is_before_game and not (self.game.roles_are_out and self.roster.names):
                    roster = replace(roster, seating=EMPTY_TABLE).seated(self.chance)
            case to.TakeListAgain(names):
                roster = roster.with_list_again(self._usual(names))
            case to.Show():
                pass
            case _:
                assert_never(change)
        return roster.filled() if is_before_game else roster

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
