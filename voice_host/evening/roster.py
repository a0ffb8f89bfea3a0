"""Who is present this evening, who sits where, and whose turn it is to play."""

import random
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Annotated

from annotated_types import Len

from voice_host.club.names import MOST_PLAYERS, name_key, not_among
from voice_host.engine.roles import SEATS, Seat
from voice_host.errors import HostError
from voice_host.evening.tournament import Tournament
from voice_host.schedule.schedule import Fixture

VACANT = ""
EMPTY_TABLE = (VACANT,) * len(SEATS)
Seating = Annotated[tuple[str, ...], Len(len(SEATS), len(SEATS))]


@dataclass(frozen=True)
class Guest:
    name: str
    played: int = 0
    """Games this evening."""
    waited: int = 0
    """Games sat out since the last one played."""
    present: bool = True
    excused: int = 0
    """Turns that count as had, so that a latecomer does not play on until level with the rest."""
    is_late: bool = False
    """Has been excused a turn, and has not played since."""
    relieved_at: Seat | None = None
    """The seat that they have handed over in this game."""

    @property
    def turns(self) -> int:
        return self.played + self.excused


@dataclass(frozen=True)
class Roster:
    guests: tuple[Guest, ...] = ()
    """In order of arrival. Those who have left stay here, since they may come back."""
    seating: Seating = EMPTY_TABLE
    listed: tuple[str, ...] = ()
    """The list that was last taken, before anybody came or left."""
    shuffle: bool = False
    """The seats are drawn for each game."""
    tournament: Tournament | None = None
    """Its schedule gives the seats, and nobody waits in line."""

    @property
    def fixture(self) -> Fixture | None:
        return self.tournament.fixture if self.tournament else None

    @property
    def present(self) -> tuple[Guest, ...]:
        return tuple(guest for guest in self.guests if guest.present)

    @property
    def present_names(self) -> tuple[str, ...]:
        return tuple(guest.name for guest in self.present)

    @property
    def sitting_out(self) -> tuple[str, ...]:
        """The first in line first."""
        playing = {*self.seating, *(self.tournament.at_other_tables if self.tournament else ())}
        return tuple(name for name in _in_line(self.present) if name not in playing)

    @property
    def names(self) -> tuple[str, ...]:
        """By seat; none at all in an evening without names."""
        return self.seating if any(self.seating) else ()

    def find(self, name: str) -> Guest | None:
        return next((each for each in self.guests if name_key(each.name) == name_key(name)), None)

    def seat_of(self, name: str) -> Seat | None:
        keys = [name_key(seated) for seated in self.seating]
        return keys.index(name_key(name)) + 1 if name_key(name) in keys else None

    def with_arrival(self, name: str) -> "Roster":
        guest = self.find(name)
        if guest and guest.present:
            raise HostError("evening.already_here", name=guest.name)
        if len(self.present) >= MOST_PLAYERS:
            raise HostError("evening.full", most=MOST_PLAYERS)
        if guest:
            return self._with_guest(guest, self._arrived(guest))
        return replace(self, guests=(*self.guests, self._arrived(Guest(name, present=False))))

    def with_departure(self, name: str) -> "Roster":
        """The name stays on its seat until the seats are filled again."""
        guest = self.find(name)
        if guest is None or not guest.present:
            raise self._not_here(name)
        return self._with_guest(guest, replace(guest, present=False))

    def with_list(self, names: Sequence[str]) -> "Roster":
        """Exactly these are present, in this order. Games already played still count."""
        listed = [self._arrived(self.find(name) or Guest(name, present=False)) for name in names]
        keys = {name_key(name) for name in names}
        gone = [replace(g, present=False) for g in self.guests if name_key(g.name) not in keys]
        return replace(self, guests=(*listed, *gone), listed=tuple(names))

    def with_list_again(self, names: Sequence[str]) -> "Roster":
        """Names added to the list come, and those struck off it leave. The rest stays as it is."""
        was = {name_key(name) for name in self.listed or self.present_names}
        struck_off = was - {name_key(name) for name in names}
        staying = [name for name in self.present_names if name_key(name) not in struck_off]
        known = was | {name_key(name) for name in staying}
        present = [*staying, *(name for name in names if name_key(name) not in known)]
        if len(present) > MOST_PLAYERS:
            raise HostError("evening.full", most=MOST_PLAYERS)
        return replace(self.with_list(present), listed=tuple(names))

    def with_player_at(self, seat: Seat, name: str) -> "Roster":
        """A seated player changes places; another guest takes the seat, and its holder waits."""
        guest = self.find(name)
        if guest is None:
            raise HostError("evening.arrive_first", problem=self._not_here(name), name=name)
        roster = self if guest.present else self.with_arrival(name)
        seating = list(self.seating)
        if former_seat := self.seat_of(name):
            seating[former_seat - 1] = seating[seat - 1]
        seating[seat - 1] = guest.name
        return roster._reseated(tuple(seating))

    def with_seat_handed_over(self, seat: Seat, name: str) -> "Roster":
        """Both have played. But to hand it back is to mend a mistake."""
        former, newcomer = self.find(self.seating[seat - 1]), self.find(name)
        roster = self
        if newcomer and newcomer.relieved_at == seat:
            roster = self._with_guest(newcomer, replace(newcomer, relieved_at=None))
        elif former:
            roster = self._with_guest(former, replace(former, relieved_at=seat))
        return roster.with_player_at(seat, name)

    def with_table(self, seating: tuple[str, ...]) -> "Roster":
        """Exactly these are seated. It brings nobody into the queue."""
        unknown = [Guest(name, present=False) for name in seating if name and not self.find(name)]
        roster = replace(self, guests=(*self.guests, *unknown))
        spelt = tuple(guest.name if (guest := roster.find(name)) else VACANT for name in seating)
        return replace(roster, seating=spelt)

    def with_name_changed(self, old: str, new: str) -> "Roster":
        guest, namesake = self.find(old), self.find(new)
        if guest is None:
            return self
        if namesake and namesake != guest:
            return self._as_one(guest, namesake).with_name_changed(namesake.name, new)
        return self._with_guest(guest, replace(guest, name=new))._seated_as(guest.name, new)

    def with_seats_corrected(self, seating: tuple[str, ...]) -> "Roster":
        """A name that nobody here has is its seat's holder, spelt rightly; or else a new guest."""
        roster = self
        for old, new in zip(self.seating, seating, strict=True):
            if new and roster.find(new) is None:
                is_misspelt = old and old not in seating
                roster = (
                    roster.with_name_changed(old, new) if is_misspelt else roster.with_arrival(new)
                )
        return replace(roster, seating=seating)

    def filled(self) -> "Roster":
        """The seats of those who have left go to the first in line."""
        here = self.present_names
        if self.tournament:  # A player who rests has no game to spare: only the host seats them.
            return self._with_scheduled(self.tournament.with_reserves(here))
        line = iter(self.sitting_out)
        seating = tuple(name if name in here else next(line, VACANT) for name in self.seating)
        return replace(self, seating=seating)

    def after_game(self) -> "Roster":
        guests = (
            replace(guest, played=guest.played + 1, waited=0, is_late=False, relieved_at=None)
            if guest.name in self.seating or guest.relieved_at
            else replace(guest, waited=guest.waited + guest.present)
            for guest in self.guests
        )
        return replace(self, guests=tuple(guests))

    def for_next_game(self, chance: random.Random, *, has_played: bool) -> "Roster":
        """After an abandoned game, nobody has played and nobody has waited."""
        guests = tuple(replace(guest, relieved_at=None) for guest in self.guests)
        roster = self.after_game() if has_played else replace(self, guests=guests)
        if self.tournament and has_played:
            following = self.tournament.after_round()
            roster = replace(roster, tournament=following) if following else Roster()
        return roster.seated(chance)

    def seated(self, chance: random.Random) -> "Roster":
        """Seat the first ten in line. Unless the seats are drawn, whoever stays keeps theirs."""
        if self.tournament:
            return replace(self, seating=self.tournament.seating).filled()
        present = list(self.present)
        if self.shuffle and any(guest.played for guest in present):
            chance.shuffle(present)  # Or the same people would always sit out together.
        chosen = _in_line(present)[: len(SEATS)]
        if self.shuffle:
            chosen += [VACANT] * (len(SEATS) - len(chosen))
            return replace(self, seating=tuple(chance.sample(chosen, len(chosen))))
        newcomers = (name for name in chosen if name not in self.seating)
        seating = (name if name in chosen else next(newcomers, VACANT) for name in self.seating)
        return replace(self, seating=tuple(seating))

    def redrawn(self, chance: random.Random) -> "Roster":
        """Among those who are seated, so that it does not change who plays."""
        seated = [name for name in self.seating if name]
        drawn = iter(chance.sample(seated, len(seated)))
        return replace(self, seating=tuple(name and next(drawn) for name in self.seating))

    def _as_one(self, guest: Guest, other: Guest) -> "Roster":
        """Somebody left, and came back under another spelling."""
        places = self.seating, self.tournament.holders if self.tournament else ()
        have_places = any(guest.name in names and other.name in names for names in places)
        if have_places or (guest.present and other.present) or (guest.played and other.played):
            raise HostError("evening.both_here", one=guest.name, other=other.name)
        here = guest if guest.present else other
        played, turns = guest.played + other.played, max(guest.turns, other.turns)
        one = replace(here, name=other.name, played=played, excused=max(0, turns - played))
        guests = tuple(one if each == other else each for each in self.guests if each != guest)
        return replace(self, guests=guests)._seated_as(guest.name, other.name)

    def _seated_as(self, old: str, new: str) -> "Roster":
        seating = tuple(new if name == old else name for name in self.seating)
        tournament = self.tournament and self.tournament.with_name_changed(old, new)
        return replace(self, seating=seating, tournament=tournament)

    def _reseated(self, seating: tuple[str, ...]) -> "Roster":
        tournament = self.tournament and self.tournament.after_reseating(self.seating, seating)
        return replace(self, seating=seating, tournament=tournament)

    def _with_scheduled(self, tournament: Tournament) -> "Roster":
        """A seat that nobody here has goes back to its own player, if they have no other."""
        here, pairs = self.present_names, zip(self.seating, tournament.seating, strict=True)
        free = set(here) - set(self.seating)
        seating = (name if name in here else own if own in free else VACANT for name, own in pairs)
        return replace(self, seating=tuple(seating), tournament=tournament)

    def _arrived(self, guest: Guest) -> Guest:
        """One who has missed games plays the next, and then takes turns like everyone else."""
        if guest.present:
            return guest
        missed = max(0, min((each.turns for each in self.present), default=0) - guest.turns)
        is_late = guest.is_late or missed > 0
        return replace(guest, present=True, excused=guest.excused + missed, is_late=is_late)

    def _not_here(self, name: str) -> HostError:
        return not_among(name, () if self.find(name) else self.present_names)

    def _with_guest(self, old: Guest, new: Guest) -> "Roster":
        return replace(self, guests=tuple(new if each == old else each for each in self.guests))


def _in_line(guests: Sequence[Guest]) -> list[str]:
    """Latecomers; then those with the fewest turns, and among them the longest waiting."""
    in_order = sorted(guests, key=lambda each: (not each.is_late, each.turns, -each.waited))
    return [guest.name for guest in in_order]
