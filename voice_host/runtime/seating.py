"""The evening's roster as the host changes it, with the names that the club remembers."""

import random
from collections.abc import Sequence
from dataclasses import replace
from typing import Literal, assert_never

from voice_host.club.changes import (
    Arrive,
    Change,
    Leave,
    Merge,
    Show,
    Swap,
    TakeList,
    TakeListAgain,
)
from voice_host.club.names import checked_name, name_key
from voice_host.club.register import NearMatch, Register, changing_register, read_register
from voice_host.club.saved_evening import read_evening
from voice_host.engine.roles import SEATS, Seat, Seats
from voice_host.errors import HostError, Notice, Tell
from voice_host.evening import news
from voice_host.evening.roster import EMPTY_TABLE, VACANT, Roster

Moment = Literal["before_game", "in_game", "after_game"]
_SEATS_BY_NUMBER = {str(seat): seat for seat in SEATS}


class Seating:
    def __init__(self, tell: Tell, *, remembers: bool) -> None:
        self.roster = Roster()
        self.shuffle = False
        self.near_matches: list[NearMatch] = []
        """Questions that stand until the names are merged, or the new one has played."""
        self._tell = tell
        self._remembers = remembers

    def change(self, change: Change, moment: Moment, alive: Seats) -> Seat | None:
        """Make the whole change, or raise `HostError` and make none of it.

        Returns the seat that has changed hands in play, if one has.
        """
        before, after = self.roster, self._changed(change, moment, alive)
        self.roster = after = after.filled() if moment == "before_game" else after
        moved = [seat for seat in SEATS if before.seating[seat - 1] != after.seating[seat - 1]]
        handed_over = moved[0] if isinstance(change, Swap) and moment == "in_game" else None

        notices: list[Notice] = []
        if not isinstance(change, TakeList | Merge):
            notices += news.comings_and_goings(before, after)
            if moment == "in_game":
                notices += news.seats_of_the_gone(before, after)
        if handed_over:
            notices += news.seat_handed_over(before, handed_over)
        if isinstance(change, Show) or (moved and not isinstance(change, TakeList)):
            notices.append(news.who_sits_where(after))
        self._ask_about_near_matches()
        for notice in notices:
            self._tell(notice)
        self.announce()
        return handed_over

    def take_up(self, game: str, names: tuple[str, ...]) -> None:
        """Go back to the roster of that game's evening, with whoever has been listed since."""
        listed, roster = self.roster.present_names, Roster()
        try:
            if (saved := read_evening()) and saved.game == game:
                roster = saved.roster
                self.shuffle |= saved.shuffle
        except HostError as problem:
            self._tell(problem)
        roster = roster.with_seats_corrected(names or EMPTY_TABLE)
        self.roster = roster.with_list_again(listed) if listed else roster

    def seat_next_game(self, *, last_one_counts: bool) -> None:
        """After an abandoned game, nobody has played and nobody has waited."""
        roster = self.roster.after_game() if last_one_counts else self.roster
        self.roster = roster.seated(self._chance)

    def remember_the_seated(self) -> None:
        if not (self._remembers and self.roster.names):
            return
        self.near_matches = [m for m in self.near_matches if m.name not in self.roster.seating]
        try:
            with changing_register() as register:
                register.remember(self.roster.names)
        except HostError as problem:
            self._tell(problem)

    def announce(self) -> None:
        for notice in news.who_waits(self.roster):
            self._tell(notice)

    @property
    def _chance(self) -> random.Random | None:
        return random.SystemRandom() if self.shuffle else None

    def _changed(self, change: Change, moment: Moment, alive: Seats) -> Roster:
        roster = self.roster
        match change:
            case Arrive(names):
                for name in self._usual(names):
                    if self._numbered_seat(name):
                        raise HostError("evening.seat_for_name", name=name)
                    roster = roster.with_arrival(name)
            case Leave(names):
                for name in names:
                    roster = roster.with_departure(self._named(name))
            case Swap():
                roster = self._swapped(change, moment, alive)
            case Merge():
                roster = self._merged(change)
            case TakeList(names):
                roster = roster.with_list(self._usual(names))
                self.shuffle = change.shuffle
                if moment == "before_game":
                    roster = replace(roster, seating=EMPTY_TABLE).seated(self._chance)
            case TakeListAgain(names):
                roster = roster.with_list_again(self._usual(names))
            case Show():
                pass
            case _:
                assert_never(change)
        return roster

    def _swapped(self, swap: Swap, moment: Moment, alive: Seats) -> Roster:
        if moment == "after_game":
            raise HostError("evening.game_is_over")
        seat, other = self._seat(swap.one), swap.other
        if seat is None:
            seat, other = self._seat(swap.other), swap.one
        if seat is None:
            raise HostError("evening.not_seated", name=swap.one)
        name = self._named(other)
        if moment == "in_game" and self.roster.seat_of(name):
            raise HostError("evening.already_seated", name=name)
        if seat not in alive:
            raise HostError("evening.seat_is_out", seat=seat)
        return self.roster.with_player_at(seat, name)

    def _merged(self, merge: Merge) -> Roster:
        with changing_register() as register:
            name, into = self._named(merge.name), checked_name(merge.into)
            if self.roster.find(name):
                register.remember([name])
            register.merge(name, into)
            return self.roster.with_name_changed(name, register.usual(into))

    def _seat(self, who: str) -> Seat | None:
        return self._numbered_seat(who) or self.roster.seat_of(self._usual([who])[0])

    def _numbered_seat(self, who: str) -> Seat | None:
        """A number is a seat, unless a player is called that."""
        return None if self.roster.find(who) else _SEATS_BY_NUMBER.get(who.lstrip("#№ "))

    def _named(self, who: str) -> str:
        seat = self._seat(who)
        if seat and self.roster.seating[seat - 1] == VACANT:
            raise HostError("evening.seat_is_vacant", seat=seat)
        return self.roster.seating[seat - 1] if seat else self._usual([who])[0]

    def _usual(self, names: Sequence[str]) -> list[str]:
        """As the club spells them; but two who came together stay two, even if once merged."""
        spellings, written = self._register().spellings(), [checked_name(name) for name in names]
        usual = [spellings.get(name_key(name), name) for name in written]
        return [
            own if usual.count(known) > 1 or self.roster.find(own) else known
            for own, known in zip(written, usual, strict=True)
        ]

    def _ask_about_near_matches(self) -> None:
        matches = self._register().near_matches(self.roster.present_names)
        for match in matches:
            if match not in self.near_matches:
                self._tell(Notice("evening.near_match", name=match.name, known=match.known))
        self.near_matches = matches

    def _register(self) -> Register:
        """A damaged one stops no game. It is reported when names are to be added to it."""
        try:
            return read_register() if self._remembers else Register()
        except HostError:
            return Register()
