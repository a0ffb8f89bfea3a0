"""The public events that lead from one table to the next."""

from collections.abc import Iterator

from voice_host.engine.roles import SEATS
from voice_host.engine.state import DAY, NIGHT, Table
from voice_host.messages import events


def phase(table: Table) -> events.Phase | None:
    return "night" if table.stage in NIGHT else "day" if table.stage in DAY else None


def restored(table: Table, seconds_left: float | None) -> events.Restored:
    return events.Restored(
        phase(table), table.day, table.alive, table.fouls, table.speaker, seconds_left
    )


def changes(before: Table, after: Table) -> Iterator[events.Event]:
    if before.winner and after.winner != before.winner:
        yield events.Reopened()
    if (now := phase(after)) and (phase(before), before.day) != (now, after.day):
        yield events.PhaseBegan(now, after.day)
    if (before.fouls, before.technical_fouls) != (after.fouls, after.technical_fouls):
        for seat in SEATS:
            if before.fouls_of(seat) != after.fouls_of(seat):
                yield events.FoulsChanged(seat, after.fouls_of(seat))
            if before.technical_fouls_of(seat) != after.technical_fouls_of(seat):
                yield events.TechnicalFoulsChanged(seat, after.technical_fouls_of(seat))
    if before.departures != after.departures:
        yield from (events.Back(d.seat) for d in before.departures if d not in after.departures)
        yield from (
            events.Left(d.seat, d.how) for d in after.departures if d not in before.departures
        )
    if after.winner and after.winner != before.winner:
        yield events.Over(after.winner)
