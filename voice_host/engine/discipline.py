"""Fouls and removals."""

from voice_host.engine.ending import is_decided, leave
from voice_host.engine.flow import end_step
from voice_host.engine.roles import Seat
from voice_host.engine.state import NIGHT, VOTING, Game, IllegalMoveError, Stage, Table

FOULS_TO_LEAVE = 4


def foul(game: Game, seat: Seat) -> Table:
    _require_at_table(game.table, seat)
    table = _with_fouls(game.table, seat, +1)
    return remove(game.at(table), seat) if table.fouls_of(seat) == FOULS_TO_LEAVE else table


def cancel_foul(game: Game, seat: Seat) -> Table:
    _require_at_table(game.table, seat)
    if not game.table.fouls_of(seat):
        raise IllegalMoveError("no_fouls", seat=seat)
    return _with_fouls(game.table, seat, -1)


def remove(game: Game, seat: Seat) -> Table:
    table = game.table
    if seat in table.removed:
        raise IllegalMoveError("seat_is_out", seat=seat)
    table = table._replace(
        removed=table.removed | {seat},
        waiting=tuple(other for other in table.waiting if other != seat),
    )
    if seat in table.alive:
        table = leave(game.at(_cancel_vote(table)), (seat,), "removed")
        if is_decided(table):
            return table
        if table.stage in VOTING:
            return table.begin(Stage.EVENING)
    while table.speaker == seat:
        table = end_step(table)
    return table._replace(overran=None) if table.overran == seat else table


def _cancel_vote(table: Table) -> Table:
    result_is_fixed = table.stage in (Stage.LAST_WORD, Stage.EVENING) and not table.vote_cancelled
    day = table.day + 1 if result_is_fixed or table.stage in NIGHT else table.day
    return table._replace(days_without_vote=table.days_without_vote | {day})


def _require_at_table(table: Table, seat: Seat) -> None:
    has_last_word = seat == table.speaker or seat in table.waiting
    if not has_last_word:
        table.require_alive(seat)


def _with_fouls(table: Table, seat: Seat, change: int) -> Table:
    fouls = list(table.fouls)
    fouls[seat - 1] += change
    return table._replace(fouls=tuple(fouls))
