"""What the host is told about the roster."""

from collections.abc import Iterator

from voice_host.engine.roles import SEATS, Seat
from voice_host.errors import Notice
from voice_host.evening.changes import (
    Merge,
    RosterChange,
    Show,
    TakeList,
    TakeSchedule,
    TournamentChange,
)
from voice_host.evening.roster import Roster


def of_change(
    change: RosterChange, before: Roster, after: Roster, handed_over: Seat | None, *, in_game: bool
) -> Iterator[Notice]:
    was, now = before.present_names, after.present_names
    if isinstance(change, TakeSchedule | Show):
        yield from of_round(after)
    if not isinstance(change, TakeList | Merge | TournamentChange):
        yield from of_substitutes(before, after)
        if came := [name for name in now if name not in was]:
            yield Notice("evening.came", names="; ".join(came))
        if gone := [name for name in was if name not in now]:
            yield Notice("evening.gone", names="; ".join(gone))
        for name in gone:
            if in_game and (seat := after.seat_of(name)):
                yield Notice("evening.name_stays", name=name, seat=seat)
    if handed_over and (former := before.seating[handed_over - 1]):
        yield Notice("evening.handed_over", seat=handed_over, former=former)
    has_moved = before.seating != after.seating and not isinstance(change, TakeList)
    if has_moved or isinstance(change, Show | TakeSchedule):
        yield who_sits(after)


def who_sits(roster: Roster) -> Notice:
    seats = ", ".join(f"{seat} {name}" for seat, name in enumerate(roster.seating, 1) if name)
    return Notice("evening.seated" if roster.names else "evening.no_names", names=seats)


def of_round(roster: Roster) -> Iterator[Notice]:
    if fixture := roster.fixture:
        rounds = len(fixture.tables_by_round)
        yield Notice("tournament.round", round=fixture.round, rounds=rounds, table=fixture.table)


def of_substitutes(before: Roster, after: Roster) -> Iterator[Notice]:
    if before.tournament and after.tournament:
        for was, now in zip(before.tournament.holders, after.tournament.holders, strict=True):
            if was != now:
                yield Notice("tournament.takes_over", name=now, former=was)


def games_played(played: tuple[tuple[str, int], ...]) -> Iterator[Notice]:
    if any(games for _, games in played):
        yield Notice("evening.played", games=", ".join(f"{name} {games}" for name, games in played))


def who_waits(roster: Roster) -> Iterator[Notice]:
    if roster.sitting_out:
        yield Notice("evening.sitting_out", names=", ".join(roster.sitting_out))
    if roster.tournament:
        for seat, name, own in zip(SEATS, roster.seating, roster.tournament.seating, strict=True):
            if not name:
                yield Notice("tournament.vacant", seat=seat, name=own)
    elif roster.guests and len(roster.present) < len(SEATS):
        yield Notice("evening.too_few", count=len(roster.present))
