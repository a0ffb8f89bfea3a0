"""What the host is told about the roster."""

from collections.abc import Iterator

from voice_host.engine.roles import SEATS, Seat
from voice_host.errors import Notice
from voice_host.evening.roster import Roster


def comings_and_goings(before: Roster, after: Roster) -> Iterator[Notice]:
    was, now = before.present_names, after.present_names
    if came := [name for name in now if name not in was]:
        yield Notice("evening.came", names="; ".join(came))
    if gone := [name for name in was if name not in now]:
        yield Notice("evening.gone", names="; ".join(gone))


def seats_of_the_gone(before: Roster, after: Roster) -> Iterator[Notice]:
    for name in before.present_names:
        if name not in after.present_names and (seat := after.seat_of(name)):
            yield Notice("evening.name_stays", name=name, seat=seat)


def seat_handed_over(before: Roster, seat: Seat) -> Iterator[Notice]:
    if former := before.seating[seat - 1]:
        yield Notice("evening.handed_over", seat=seat, former=former)


def who_sits_where(roster: Roster) -> Notice:
    seats = (f"{seat} {name}" for seat, name in enumerate(roster.seating, 1) if name)
    return Notice("evening.seated" if roster.names else "evening.no_names", names=", ".join(seats))


def who_waits(roster: Roster) -> Iterator[Notice]:
    if roster.sitting_out:
        yield Notice("evening.sitting_out", names=", ".join(roster.sitting_out))
    if roster.guests and len(roster.present) < len(SEATS):
        yield Notice("evening.too_few", count=len(roster.present))
