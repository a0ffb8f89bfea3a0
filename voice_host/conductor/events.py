"""The public events that lead from one table to the next."""

from collections.abc import Iterator

from voice_host.engine.roles import SEATS
from voice_host.engine.state import DAY, NIGHT, Table
from voice_host.messages.outputs import Event


def event(name: str, **fields: object) -> Event:
    return Event(name, fields)


def phase(table: Table) -> str | None:
    return "night" if table.stage in NIGHT else "day" if table.stage in DAY else None


def restored(table: Table, seconds_left: float | None) -> Event:
    seats = {"alive": list(table.alive), "fouls": list(table.fouls), "speaker": table.speaker}
    return event("restored", phase=phase(table), number=table.day, **seats, seconds=seconds_left)


def changes(before: Table, after: Table) -> Iterator[Event]:
    if before.winner and not after.winner:
        yield event("reopened")
    if phase(after) and (phase(before), before.day) != (phase(after), after.day):
        yield event("phase", phase=phase(after), number=after.day)
    if before.fouls != after.fouls:
        for seat in SEATS:
            if before.fouls_of(seat) != after.fouls_of(seat):
                yield event("foul", seat=seat, count=after.fouls_of(seat))
    for departure in before.departures[len(after.departures) :]:
        yield event("back", seat=departure.seat)
    for departure in after.departures[len(before.departures) :]:
        yield event("left", seat=departure.seat, how=departure.how)
    if after.winner and not before.winner:
        yield event("over", winner=after.winner)
