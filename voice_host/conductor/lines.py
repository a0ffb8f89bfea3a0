"""What to say as the game goes from step to step. It sees only the public table."""

from collections.abc import Iterator

from voice_host.conductor.setup import Setup, turn_kind
from voice_host.engine.ending import unjudged
from voice_host.engine.roles import Seat, Seats
from voice_host.engine.state import DAY, NIGHT, Ballot, IllegalMoveError, Stage, Table
from voice_host.engine.voting import lone_nominee_stays, vote_is_due
from voice_host.messages import cues
from voice_host.messages.commands import Question
from voice_host.messages.outputs import Call, Cue, Gap, Hands, Line

QUESTIONS: dict[Stage, Question] = {
    Stage.COUNT: "count",
    Stage.LIFT: "count",
    Stage.NIGHT_RESULT: "night_result",
}
_MINUTE = 60
_PAST_THE_VOTE = {
    (Stage.SPEECH, Stage.CALL),
    (Stage.SPEECH, Stage.EVENING),
    (Stage.SPEECHES_OVER, Stage.EVENING),
}


def refusal(error: IllegalMoveError) -> Cue:
    return Cue(cues.refused(error.reason), next(iter(error.details.values()), None))


def news(before: Table, after: Table, setup: Setup) -> Iterator[Line]:
    """What has happened on the way to the next step."""
    if (before.stage, after.stage) in _PAST_THE_VOTE:
        yield from _why_the_nominee_stays(before)
    if after.stage in NIGHT and before.stage not in NIGHT:
        yield from (Cue("night_falls" if after.day else "game_begins"), Gap(setup.timers.settle))
    elif before.stage in NIGHT and after.stage not in NIGHT:
        yield from _morning(before, after)
    yield from _vote_news(before, after, setup)
    yield from cancelled_votes(before, after)


def waking(before: Table, after: Table, setup: Setup) -> Iterator[Line]:
    """After a correction or an undo, every eye must again be open or shut as the step needs."""
    if after.stage in NIGHT - {Stage.NIGHT_RESULT} and before.stage not in NIGHT - {
        Stage.NIGHT_RESULT
    }:
        yield from (Cue("night_falls"), Gap(setup.timers.settle))
    elif before.stage in NIGHT and after.stage in DAY:
        yield Cue("morning")


def cancelled_votes(before: Table, after: Table) -> Iterator[Line]:
    if after.stage not in DAY:
        return
    if after.days_without_vote - before.days_without_vote:
        yield Cue("no_vote_today" if after.vote_cancelled else "no_vote_tomorrow")
    elif after.day > before.day and after.vote_cancelled:
        yield Cue("no_vote_today")
    elif after.day == before.day and before.vote_cancelled and not after.vote_cancelled:
        yield Cue("vote_is_back")


def late_lone_nominee(before: Table, after: Table) -> Iterator[Line]:
    """One that the words at the end of the speeches did not know of."""
    is_late = after.stage is Stage.SPEECHES_OVER and after.step == before.step
    if is_late and not lone_nominee_stays(before):
        yield from _why_the_nominee_stays(after)


def corrected_vote(before: Table, after: Table, setup: Setup) -> Iterator[Line]:
    """What has come of a corrected count or nominee."""
    before, after = unjudged(before), unjudged(after)
    if after.step == before.step:
        return
    for ballot in (each for each in after.ballots[-1:] if each.day == after.day):
        last, was = ballot.candidates[-1], before.ballots[-1]
        was_called = was.is_counted and was.candidates[-1] == last and was.hands[-1] > 0
        if ballot.is_counted and ballot.hands_to_lift is None:
            yield from _result(ballot, setup, was_called=was_called)
    yield from _who_leaves(before, after)
    yield from cancelled_votes(before, after)


def announcement(table: Table, setup: Setup, beat: float, seconds: float | None) -> Iterator[Line]:
    """The words that open the current step, which lasts `seconds`."""
    match table.stage:
        case _ if table.speaker:
            yield from _turn(table, round(seconds or 0))
        case Stage.SHERIFF_SIGNAL if setup.rules.sheriff_looks:
            yield Cue("step.sheriff_looks")
        case Stage.CALL:
            yield from (Cue("step.call"), Call(beat))
        case Stage.COUNT:
            yield from _show_of_hands(Cue("step.count", table.candidate), setup)
        case Stage.LIFT:
            yield from _show_of_hands(Cue("step.lift"), setup)
        case Stage.SPEECHES_OVER if vote_is_due(table):
            yield from (Cue("step.speeches_over"), *nominees(table))
        case Stage.SPEECHES_OVER:
            yield Cue("step.speeches_over")
            yield from (*_why_the_nominee_stays(table), Cue("no_vote_today"))
        case Stage.OVER if table.winner:
            yield Cue(cues.WINNERS[table.winner])
        case stage if stage in cues.STEPS:
            yield Cue(cues.STEPS[stage])


def duration(total_seconds: int) -> Iterator[Cue]:
    minutes, seconds = divmod(total_seconds, _MINUTE)
    if minutes:
        yield Cue("minutes", minutes)
    if seconds or not minutes:
        yield Cue("seconds", seconds)


def nominees(table: Table) -> list[Cue]:
    if len(table.nominees) == 1:
        return [Cue("status.nominee", table.nominees[0])]
    return [Cue("status.nominees" if table.nominees else "status.nobody"), *listed(table.nominees)]


def listed(seats: Seats) -> list[Cue]:
    return [Cue("seat", seat) for seat in seats]


def numbers(seats: Seats) -> list[Cue]:
    return [Cue("number", seat) for seat in seats]


def _turn(table: Table, seconds: int) -> Iterator[Line]:
    kind = turn_kind(table) or "speech"
    if table.stage is Stage.NIGHT_BEST_MOVE:
        yield Cue("turn.night_best_move", table.speaker)
    elif kind == "speech" and table.penalised:
        yield Cue("turn.short", table.speaker)
    elif kind == "speech" and seconds == _MINUTE:
        yield Cue("turn.minute", table.speaker)
    else:
        yield Cue(cues.TURNS[kind], table.speaker)
    if seconds not in (0, _MINUTE):
        yield from duration(seconds)


def _morning(before: Table, after: Table) -> Iterator[Line]:
    has_result = len(after.shots) > len(before.shots) or before.stage is Stage.NIGHT_BEST_MOVE
    if has_result or after.day > before.day:
        yield Cue("morning")
    if has_result and after.shots:
        yield Cue("shot", after.shots[-1]) if after.shots[-1] else Cue("miss")


def _why_the_nominee_stays(table: Table) -> list[Cue]:
    return [Cue("lone_nominee", table.nominees[0])] if lone_nominee_stays(table) else []


def _show_of_hands(question: Cue, setup: Setup) -> tuple[Line, ...]:
    return question, Hands(setup.timers.vote_window), Cue("thanks")


def _vote_news(before: Table, after: Table, setup: Setup) -> Iterator[Line]:
    is_after_a_removal = after.removed != before.removed
    was_counting = before.stage is Stage.COUNT and not is_after_a_removal
    if after.stage is Stage.COUNT and is_after_a_removal and after.step != before.step:
        yield from (Cue("count_afresh"), *listed(after.ballots[-1].candidates))
    elif len(after.ballots) > len(before.ballots):
        ballot = after.ballots[-1]
        yield from (Cue("revote" if ballot.is_revote else "vote"), *listed(ballot.candidates))
    elif was_counting and after.ballots and after.ballots[-1].is_counted:
        yield from _result(after.ballots[-1], setup, was_called=False)
    yield from _who_leaves(before, after)


def _who_leaves(before: Table, after: Table) -> Iterator[Line]:
    voted_out: list[Seat] = [d.seat for d in after.departures if d.how == "voted"]
    yield from (Cue("leaves", seat) for seat in voted_out if seat in before.alive)
    vote_ended = after.stage is Stage.EVENING and before.stage not in (
        Stage.LAST_WORD,
        Stage.EVENING,
    )
    if vote_ended and before.alive == after.alive:
        yield Cue("nobody_leaves")


def _result(ballot: Ballot, setup: Setup, *, was_called: bool) -> Iterator[Line]:
    """The last candidate is called like the others, if any hands are left for them."""
    last, hands = ballot.candidates[-1], ballot.hands[-1]
    if hands and not was_called:
        yield from _show_of_hands(Cue("step.count", last), setup)
    if hands:
        yield from (Cue("the_rest_for", last), Cue("hands", hands))
    if len(ballot.leaders) > 1:
        yield from (Cue("tie"), *listed(ballot.leaders))
