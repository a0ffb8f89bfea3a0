"""What to say when the host asks how things stand."""

from collections.abc import Iterator
from typing import assert_never

from voice_host.conductor.lines import duration, listed, nominees, numbers
from voice_host.engine.ending import unjudged
from voice_host.engine.roles import Deal, Seats
from voice_host.engine.state import DAY, NIGHT, Stage, Table
from voice_host.engine.voting import vote_is_due
from voice_host.messages import cues
from voice_host.messages.commands import Status
from voice_host.messages.cues import CueKey
from voice_host.messages.outputs import Cue, Line

_FOULS: tuple[CueKey, ...] = (
    "status.fouls_1",
    "status.fouls_2",
    "status.fouls_3",
    "status.fouls_4",
)


def status(question: Status, table: Table, seconds_left: float | None) -> Iterator[Line]:
    match question.about:
        case "alive":
            yield from (Cue("status.alive"), *numbers(table.alive))
        case "nominees":
            yield from nominees(table)
        case "fouls":
            yield from _fouls(table, (question.seat,) if question.seat else table.alive)
        case "votes":
            yield from _votes(table)
        case "time" if seconds_left:
            yield from (Cue("status.time"), *duration(round(seconds_left)))
        case "time":
            yield Cue("status.no_timer")
        case _:
            assert_never(question.about)


def advice(table: Table, *, paused: bool) -> Cue:
    """What can be said now."""
    if paused and table.stage not in (Stage.SETUP, Stage.OVER):
        return Cue("help.paused")
    if table.stage in (Stage.SPEECHES_OVER, Stage.TIE_SPEECHES_OVER, Stage.EVENING):
        return Cue("help.vote_is_due" if vote_is_due(table) else "help.night_is_due")
    return Cue(cues.ADVICE.get(table.stage, "help.turn" if table.speaker else "help.night"))


def whereabouts(table: Table, seconds_left: float | None) -> Iterator[Line]:
    """Where a restored game stands."""
    yield Cue("restored")
    if table.stage in DAY or table.stage in NIGHT:
        phase = Cue("day" if table.stage in DAY else "night"), Cue("number", table.day)
        yield from phase if table.day else [Cue("opening_night")]
        yield from status(Status("alive"), table, None)
    if table.stage in DAY and table.nominees:
        yield from nominees(table)
    if table.speaker:
        yield Cue("has_the_floor", table.speaker)
        yield from status(Status("time"), table, seconds_left)
    if table.winner:
        yield Cue(cues.WINNERS[table.winner])
    else:
        yield Cue("welcome" if table.stage is Stage.SETUP else "say_resume")


def counts(table: Table) -> Iterator[Line]:
    """Of the latest round."""
    ballot = unjudged(table).ballots[-1]
    for candidate, hands in zip(ballot.candidates, ballot.hands, strict=False):
        yield from (Cue("the_rest_for", candidate), Cue("hands", hands))


def roles(deal: Deal) -> Iterator[Line]:
    """The one secret that is ever spoken: only when the host asks, after the end."""
    yield Cue("role.don", deal.don)
    yield from (Cue("role.mafia"), *listed(tuple(sorted(deal.black[1:]))))
    yield Cue("role.sheriff", deal.sheriff)


def _fouls(table: Table, seats: Seats) -> list[Cue]:
    found = []
    for seat in seats:
        if count := table.fouls_of(seat):
            found.append(Cue(_FOULS[count - 1], seat))
        if table.technical_fouls_of(seat):
            found.append(Cue("status.technical_foul", seat))
    return found or [Cue("status.no_fouls")]


def _votes(table: Table) -> Iterator[Line]:
    """The latest round: each candidate's voters, or just the count where they are not known."""
    if not table.ballots or not table.ballots[-1].hands:
        yield Cue("status.no_votes")
        return
    ballot = table.ballots[-1]
    for candidate, hands in zip(ballot.candidates, ballot.hands, strict=False):
        yield Cue("the_rest_for", candidate)
        yield from listed(ballot.who_voted.get(candidate, ())) or [Cue("hands", hands)]
