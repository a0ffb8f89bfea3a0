"""Fouls and removals."""

from voice_host.engine.flow import end_step
from voice_host.engine.game import Game
from voice_host.engine.roles import Seat
from voice_host.engine.state import NIGHT, VOTING, CutStep, IllegalMoveError, Stage, Table
from voice_host.engine.voting import count_afresh

FOULS_TO_LEAVE = 4
TECHNICAL_FOULS_TO_LEAVE = 2


def foul(game: Game, seat: Seat) -> Table:
    _require_at_table(game.table, seat)
    table = game.table._replace(fouls=tallied(game.table.fouls, seat, +1))
    return remove(game.at(table), seat) if table.fouls_of(seat) == FOULS_TO_LEAVE else table


def technical_foul(game: Game, seat: Seat) -> Table:
    _require_at_table(game.table, seat)
    table = game.table._replace(technical_fouls=tallied(game.table.technical_fouls, seat, +1))
    is_last = table.technical_fouls_of(seat) == TECHNICAL_FOULS_TO_LEAVE
    return remove(game.at(table), seat) if is_last else table


def remove(game: Game, seat: Seat) -> Table:
    table = game.table
    if seat in table.removed:
        raise IllegalMoveError("seat_is_out", seat=seat)
    table = table._replace(removed=table.removed | {seat})
    if seat in table.alive and not table.rules.removal_cancels_vote:
        table = table.without((seat,), "removed")
        if table.stage in (Stage.COUNT, Stage.LIFT):
            return count_afresh(table)
    elif seat in table.alive:
        table = table.without((seat,), "removed", cancels_vote_on=_day_of_next_vote(table))
        if table.stage in VOTING:
            cut = CutStep(table.stage, table.speaker, table.waiting)
            return _keeping(cut, table.begin(Stage.EVENING))
    elif seat == table.speaker or seat in table.waiting:
        return _keeping(CutStep(table.stage, seat), without_turns(table, seat))
    return without_turns(table, seat)


def without_turns(table: Table, seat: Seat) -> Table:
    table = table._replace(waiting=tuple(other for other in table.waiting if other != seat))
    while table.speaker == seat:
        table = end_step(table)
    return table._replace(previous_speaker=None) if table.previous_speaker == seat else table


def _require_at_table(table: Table, seat: Seat) -> None:
    has_last_word = seat == table.speaker or seat in table.waiting
    if not has_last_word:
        table.require_alive(seat)


def tallied(counts: tuple[int, ...], seat: Seat, change: int) -> tuple[int, ...]:
    return (*counts[: seat - 1], counts[seat - 1] + change, *counts[seat:])


def _keeping(cut: CutStep, table: Table) -> Table:
    return table._replace(cut_today=(*table.cut_today, cut))


def _day_of_next_vote(table: Table) -> int:
    result_is_fixed = table.stage in (Stage.LAST_WORD, Stage.EVENING) and not table.vote_cancelled
    return table.day + 1 if result_is_fixed or table.stage in NIGHT else table.day
