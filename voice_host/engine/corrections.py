"""Putting a mistake right without losing what rightly followed it."""

from typing import Any

from voice_host.engine import discipline
from voice_host.engine.flow import end_step
from voice_host.engine.game import Game
from voice_host.engine.nights import first_turn_of_victim
from voice_host.engine.roles import SEATS, Seat, Seats
from voice_host.engine.speeches import FOULS_TO_LOSE_SPEECH, new_day, pass_floor, resume_speeches
from voice_host.engine.state import (
    DEBATE,
    VICTIM_TURNS,
    VOTING,
    CutStep,
    Departure,
    IllegalMoveError,
    Nomination,
    Stage,
    Table,
)

_ENTERED_BY_THE_HOST = (
    "deck",
    "alive",
    "departures",
    "fouls",
    "technical_fouls",
    "removed",
    "nominations",
    "ballots",
    "shots",
    "best_move",
    "bonuses",
)
"""The fields of a table that no timer changes."""


def cancel_foul(game: Game, seat: Seat) -> Table:
    table = game.table
    if table.fouls_of(seat) == discipline.FOULS_TO_LEAVE:
        return reinstate(game, seat)
    if not table.fouls_of(seat):
        raise IllegalMoveError("no_fouls", seat=seat)
    return _with_turns_mended(
        table, table._replace(fouls=discipline.tallied(table.fouls, seat, -1))
    )


def cancel_technical_foul(game: Game, seat: Seat) -> Table:
    table = game.table
    if table.technical_fouls_of(seat) == discipline.TECHNICAL_FOULS_TO_LEAVE:
        return reinstate(game, seat)
    if not table.technical_fouls_of(seat):
        raise IllegalMoveError("no_technical_fouls", seat=seat)
    return table._replace(technical_fouls=discipline.tallied(table.technical_fouls, seat, -1))


def reinstate(game: Game, seat: Seat) -> Table:
    """Take back a removal, and the foul that caused it, if one did."""
    before = game.table
    if seat not in before.removed:
        raise IllegalMoveError("not_removed", seat=seat)
    by_foul = before.fouls_of(seat) == discipline.FOULS_TO_LEAVE
    by_technical = before.technical_fouls_of(seat) == discipline.TECHNICAL_FOULS_TO_LEAVE
    kept = tuple(each for each in before.departures if (each.seat, each.how) != (seat, "removed"))
    table = before.with_departures(kept)._replace(
        removed=before.removed - {seat},
        fouls=discipline.tallied(before.fouls, seat, -by_foul),
        technical_fouls=discipline.tallied(before.technical_fouls, seat, -by_technical),
    )
    vote_is_back = before.stage is Stage.EVENING and before.vote_cancelled > table.vote_cancelled
    if vote_is_back:
        table = _with_vote_resumed(table)
    elif table.stage in VOTING and seat in table.alive:
        table = _before_the_vote(table)
    return _with_turns_mended(before, table)


def correct_shot(game: Game, victim: Seat | None) -> Table:
    """Replace the last night's result; None is a miss."""
    table = game.table
    _require_result_to_correct(table, victim)
    if table.stage is Stage.NIGHT_BEST_MOVE:
        table = _with_victim(game, victim)
        if victim:
            return table.begin(Stage.NIGHT_BEST_MOVE, victim)
        return resume_speeches(new_day(table))
    if table.stage not in DEBATE | VICTIM_TURNS:
        table = _before_the_vote(table)
    wrong_victim = table.shots[-1]
    table = _with_victim(game.at(table), victim)
    if victim or table.stage in VICTIM_TURNS:
        turn = first_turn_of_victim(table) if victim else Stage.VICTIM_WORD
        table = table.begin(turn, victim)._replace(interrupted=_still_to_speak(table))
    if wrong_victim and wrong_victim in table.alive and wrong_victim not in table.spoke:
        table = _with_speech_owed(table, wrong_victim)
    return end_step(table) if table.stage is Stage.VICTIM_WORD and not victim else table


def with_entries_of(table: Table, source: Table) -> Table:
    """What the host had entered in `source`, at the turn that `table` has reached since."""
    return _with_turns_mended(table, table._replace(**entries(source)))


def entries(table: Table) -> dict[str, Any]:
    return {field: getattr(table, field) for field in _ENTERED_BY_THE_HOST}


def _require_result_to_correct(table: Table, victim: Seat | None) -> None:
    vote_was_not_held = table.stage is Stage.EVENING and table.vote_cancelled
    if not table.shots or not (table.stage in VICTIM_TURNS | DEBATE | VOTING or vote_was_not_held):
        raise IllegalMoveError("no_result_to_correct")
    if victim == table.shots[-1]:
        raise IllegalMoveError("same_result")
    if victim:
        table.require_alive(victim)


def _with_victim(game: Game, victim: Seat | None) -> Table:
    table, night = game.table, len(game.table.shots)
    earlier = [d for d in table.departures if d.day <= night and (d.day, d.how) != (night, "shot")]
    today = [each for each in table.departures if each.day > night]
    if (wrong_victim := table.shots[-1]) and wrong_victim in table.removed:
        cancels_vote_on = table.day if game.rules.removal_cancels_vote else None
        today.insert(0, Departure(wrong_victim, "removed", table.day, night, cancels_vote_on))
    shot = [Departure(victim, "shot", night, night)] if victim else []

    def is_possible(nomination: Nomination) -> bool:
        by_the_dead = nomination.by == victim and not game.rules.victim_nominates
        return nomination.day <= night or not (nomination.seat == victim or by_the_dead)

    return table.with_departures((*earlier, *shot, *today))._replace(
        shots=(*table.shots[:-1], victim),
        best_move=() if night == 1 else table.best_move,
        nominations=tuple(filter(is_possible, table.nominations)),
    )


def _before_the_vote(table: Table) -> Table:
    """Hands counted at another table than the right one mean nothing."""
    earlier = tuple(ballot for ballot in table.ballots if ballot.day != table.day)
    return table.begin(Stage.SPEECHES_OVER)._replace(ballots=earlier)


def _with_vote_resumed(table: Table) -> Table:
    """Where the removal cut it, if the same seats are at the table."""
    cut = [step for step in table.cut_today if step.stage in VOTING]
    if cut and table.ballots and table.ballots[-1].electorate == table.alive:
        return _without_cuts(table, cut).begin(*cut[-1])
    return _before_the_vote(table)


def _with_farewell_returned(table: Table, seat: Seat) -> Table:
    """The best move and last word that a removal cost a seat, if it is not too late."""
    cut = [step for step in table.cut_today if step.speaker == seat and step.stage not in VOTING]
    if not cut:
        return table
    table = _without_cuts(table, cut)
    if cut[-1].stage in VICTIM_TURNS and table.stage in DEBATE:
        turn = Stage.VICTIM_WORD if cut[-1].stage is Stage.VICTIM_WORD else Stage.BEST_MOVE
        return table.begin(turn, seat)._replace(interrupted=_still_to_speak(table))
    if cut[-1].stage is Stage.LAST_WORD and table.stage is Stage.LAST_WORD:
        return table._replace(waiting=(seat, *table.waiting))
    if cut[-1].stage is Stage.LAST_WORD and table.stage is Stage.EVENING:
        return table.begin(Stage.LAST_WORD, seat)
    return table


def _without_cuts(table: Table, mended: list[CutStep]) -> Table:
    return table._replace(cut_today=tuple(step for step in table.cut_today if step not in mended))


def _with_turns_mended(before: Table, table: Table) -> Table:
    for seat in SEATS:
        if seat in table.removed - before.removed or seat in set(before.alive) - set(table.alive):
            table = discipline.without_turns(table, seat)
        if seat in before.removed - table.removed and seat not in table.alive:
            table = _with_farewell_returned(table, seat)
        if (
            table.fouls_of(seat) < FOULS_TO_LOSE_SPEECH
            and seat in table.served | table.served_today
        ):
            table = _with_speech_returned(table, seat)
        if seat in table.alive and seat not in before.alive and seat not in table.spoke:
            table = _with_speech_owed(table, seat)
    return table


def _with_speech_returned(table: Table, seat: Seat) -> Table:
    lost_today = seat in table.served_today and seat in table.alive
    table = table._replace(served=table.served - {seat}, served_today=table.served_today - {seat})
    if table.penalised and table.speaker == seat:
        return table.begin(Stage.SPEECH, seat, table.waiting)
    return _with_speech_owed(table, seat) if lost_today else table


def _with_speech_owed(table: Table, seat: Seat) -> Table:
    """The seat speaks in its place in the round, or next if that has passed."""
    queue = _still_to_speak(table)
    if queue is None:
        return table
    order = list(table.round)
    if not queue or order.index(seat) < order.index(queue[0]):
        order.remove(seat)
        order.insert(order.index(queue[0]) + 1 if queue else len(order), seat)
    table = table._replace(round=tuple(order), finished=table.finished - {seat})
    queue = tuple(each for each in order if each in queue or each == seat)
    if table.stage is Stage.SPEECH:
        return table._replace(waiting=queue[1:])
    if table.stage is Stage.SPEECHES_OVER:
        return pass_floor(table, queue)
    return table._replace(interrupted=queue)


def _still_to_speak(table: Table) -> Seats | None:
    """The speaker first. None before today's speeches have begun, and once the vote has."""
    if table.stage is Stage.SPEECH and table.speaker:
        return table.speaker, *table.waiting
    return () if table.stage is Stage.SPEECHES_OVER else table.interrupted
