"""What to say about each moment. It is given only the public table, so it cannot leak."""

from collections.abc import Iterator

from voice_host.conductor.setup import KnownDeck, Setup, turn_kind
from voice_host.engine.roles import Deal, Seats
from voice_host.engine.state import DAY, NIGHT, IllegalMoveError, Stage, Table
from voice_host.engine.voting import vote_is_due
from voice_host.messages.commands import Command, Question
from voice_host.messages.outputs import Call, Cue, Gap, Line

QUESTIONS: dict[Stage, Question] = {
    Stage.COUNT: "count",
    Stage.LIFT: "count",
    Stage.NIGHT_RESULT: "night_result",
}


def refusal(error: IllegalMoveError) -> Cue:
    return Cue(f"refused.{error.reason}", next(iter(error.details.values()), None))


def readback(
    command: Command, before: Table, after: Table, deck: KnownDeck | None
) -> Iterator[Line]:
    """The command in a few words, unless the step that it begins says the same."""
    match command.name:
        case "deck":
            yield from (Cue("deck"), Cue("number", command.number))
            if deck and deck.played:
                yield Cue("deck_was_played")
            yield Cue("scan_your_cards")
        case "foul" if command.seat:
            count = after.fouls_of(command.seat)
            yield Cue(f"foul_{count}", command.seat)
        case "nominate" | "withdraw" | "unfoul" | "forfeit":
            yield Cue(command.name, command.seat)
        case "count" | "lift":
            yield Cue("hands", command.count)
        case "best_move":
            yield from (Cue("best_move_taken"), *_numbers(after.best_move))
        case "bonus":
            yield Cue("bonus", command.seat)
    yield from (Cue("removed", seat) for seat in after.removed - before.removed)


def undone(command: Command, before: Table, after: Table) -> Iterator[Line]:
    yield Cue(f"undone.{command.name}")
    yield from (Cue("back", seat) for seat in after.alive if seat not in before.alive)


def confirmation(command: Command, before: Table, after: Table) -> Iterator[Line]:
    """What is about to happen, with no hint of whether a departure would end the game."""
    if command.name in ("count", "lift"):
        yield Cue("hands", command.count)
    if command.name in ("shot", "remove", "forfeit", "foul"):
        yield Cue(f"confirm.{command.name}", command.seat)
    elif command.name in ("winner", "miss"):
        yield Cue(f"confirm.{after.winner}")
    else:
        yield from (Cue("leaves", seat) for seat in before.alive if seat not in after.alive)
    yield Cue("confirm.ask")


def news(before: Table, after: Table, setup: Setup) -> Iterator[Line]:
    """What has happened on the way to the next step."""
    if after.stage in NIGHT and before.stage not in NIGHT:
        yield from (Cue("night_falls" if after.day else "game_begins"), Gap(setup.timers.settle))
    if after.day > before.day or len(after.shots) > len(before.shots):
        yield Cue("morning")
    for victim in after.shots[len(before.shots) :]:
        yield Cue("shot", victim) if victim else Cue("miss")
    yield from _vote_news(before, after)
    if after.stage in DAY and after.days_without_vote != before.days_without_vote:
        yield Cue("no_vote_today" if after.vote_cancelled else "no_vote_tomorrow")
    elif after.stage in DAY and after.day > before.day and after.vote_cancelled:
        yield Cue("no_vote_today")


def _vote_news(before: Table, after: Table) -> Iterator[Line]:
    if len(after.ballots) > len(before.ballots):
        ballot = after.ballots[-1]
        yield from (Cue("revote" if ballot.is_revote else "vote"), *_listed(ballot.candidates))
    elif before.stage is Stage.COUNT and after.ballots[-1].is_counted:
        ballot = after.ballots[-1]
        if ballot.hands[-1]:
            yield from (Cue("the_rest_for", ballot.candidates[-1]), Cue("hands", ballot.hands[-1]))
        if len(ballot.leaders) > 1:
            yield from (Cue("tie"), *_listed(ballot.leaders))
    for departure in after.departures[len(before.departures) :]:
        if departure.how == "voted":
            yield Cue("leaves", departure.seat)
    vote_ended = after.stage is Stage.EVENING and before.stage not in (
        Stage.LAST_WORD,
        Stage.EVENING,
    )
    if vote_ended and before.alive == after.alive:
        yield Cue("nobody_leaves")


def announcement(table: Table, setup: Setup, beat: float) -> Iterator[Line]:
    """The words that open the current step."""
    match table.stage:
        case _ if table.speaker:
            short = table.penalised and turn_kind(table) == "speech"
            yield Cue(f"turn.{'short' if short else turn_kind(table)}", table.speaker)
        case Stage.SHERIFF_SIGNAL if setup.rules.sheriff_looks:
            yield Cue("step.sheriff_looks")
        case Stage.CALL:
            yield from (Cue("step.call"), Call(beat))
        case Stage.COUNT:
            yield Cue("step.count", table.candidate)
        case Stage.SPEECHES_OVER if vote_is_due(table):
            yield from (Cue("step.speeches_over"), *_nominees(table))
        case Stage.SPEECHES_OVER:
            yield from (Cue("step.speeches_over"), Cue("no_vote_today"))
        case Stage.OVER:
            yield Cue(f"winner.{table.winner}")
        case Stage.SETUP:
            pass
        case stage:
            yield Cue(f"step.{stage}")


def status(about: str | None, table: Table, seconds_left: float | None) -> Iterator[Line]:
    match about:
        case "alive":
            yield from (Cue("status.alive"), *_numbers(table.alive))
        case "nominees":
            yield from _nominees(table)
        case "fouls":
            fouled = [seat for seat in table.alive if table.fouls_of(seat)]
            for seat in fouled:
                yield Cue(f"status.fouls_{table.fouls_of(seat)}", seat)
            if not fouled:
                yield Cue("status.no_fouls")
        case _ if seconds_left:
            yield from _time_left(round(seconds_left))
        case _:
            yield Cue("status.no_timer")


def whereabouts(table: Table, seconds_left: float | None) -> Iterator[Line]:
    """Where a restored game stands."""
    yield Cue("restored")
    if table.stage in DAY or table.stage in NIGHT:
        yield from (Cue("day" if table.stage in DAY else "night"), Cue("number", table.day))
        yield from status("alive", table, None)
    if table.stage in DAY and table.nominees:
        yield from _nominees(table)
    if table.speaker:
        yield Cue("has_the_floor", table.speaker)
        yield from status("time", table, seconds_left)
    yield Cue(
        f"winner.{table.winner}" if table.winner else "say_resume" if table.step else "welcome"
    )


def roles(deal: Deal) -> Iterator[Line]:
    """The one exception: spoken only when the host asks, after the end."""
    yield Cue("role.don", deal.don)
    yield from (Cue("role.mafia"), *_listed(tuple(sorted(deal.black[1:]))))
    yield Cue("role.sheriff", deal.sheriff)


def _time_left(seconds: int) -> Iterator[Line]:
    minutes, seconds = divmod(seconds, 60)
    yield Cue("status.time")
    if minutes:
        yield Cue("minutes", minutes)
    if seconds or not minutes:
        yield Cue("seconds", seconds)


def _nominees(table: Table) -> list[Cue]:
    if len(table.nominees) == 1:
        return [Cue("status.nominee", table.nominees[0])]
    return [Cue("status.nominees" if table.nominees else "status.nobody"), *_listed(table.nominees)]


def _listed(seats: Seats) -> list[Cue]:
    return [Cue("seat", seat) for seat in seats]


def _numbers(seats: Seats) -> list[Cue]:
    return [Cue("number", seat) for seat in seats]
