"""Who speaks by day, and whom they nominate."""

from voice_host.engine.roles import SEATS, Seat, Seats
from voice_host.engine.state import DEBATE, Game, IllegalMoveError, Nomination, Stage, Table

FOULS_TO_LOSE_SPEECH = 3
_BEST_MOVE_SEATS = 3


def new_day(table: Table) -> Table:
    order = SEATS[table.opener :] + SEATS[: table.opener]
    return table._replace(day=table.day + 1, round=order)


def pass_floor(table: Table, waiting: Seats) -> Table:
    """To the first of `waiting` who is still in the game."""
    living = tuple(seat for seat in waiting if seat in table.alive)
    if not living:
        return table.begin(Stage.SPEECHES_OVER)._replace(overran=table.speaker)
    seat = living[0]
    owed = table.fouls_of(seat) >= FOULS_TO_LOSE_SPEECH and seat not in table.served
    penalised = owed or (table.penalised and seat == table.speaker)
    table = table.begin(Stage.SPEECH, seat, living[1:])
    if table.opened_on != table.day:
        table = table._replace(opener=seat, opened_on=table.day)
    return table._replace(penalised=True, served=table.served | {seat}) if penalised else table


def give_floor(game: Game, seat: Seat) -> Table:
    table = game.table
    if table.stage not in DEBATE:
        raise IllegalMoveError("no_floor_now")
    table.require_alive(seat)
    return pass_floor(table, table.round[table.round.index(seat) :])


def may_nominate(game: Game) -> bool:
    """Whether the turn under way is one that carries a nomination."""
    stage = game.table.stage
    return stage is Stage.SPEECH or (stage is Stage.VICTIM_WORD and game.rules.victim_nominates)


def nominate(game: Game, seat: Seat, *, just_after_timer: bool = False) -> Table:
    table = game.table
    speakers = [table.overran] if just_after_timer or table.stage is Stage.SPEECHES_OVER else []
    if may_nominate(game):
        speakers.append(table.speaker)
    if not any(speakers):
        raise IllegalMoveError("no_nomination_now")
    table.require_alive(seat)
    if seat in table.nominees:
        raise IllegalMoveError("already_nominated", seat=seat)
    done = {nomination.by for nomination in table.nominations if nomination.day == table.day}
    by = next((speaker for speaker in speakers if speaker and speaker not in done), None)
    if by is None:
        raise IllegalMoveError("one_nomination_each")
    return table._replace(nominations=(*table.nominations, Nomination(table.day, by, seat)))


def withdraw(game: Game, seat: Seat) -> Table:
    table = game.table
    if table.stage not in DEBATE:
        raise IllegalMoveError("no_withdrawal_now")
    if seat not in table.nominees:
        raise IllegalMoveError("not_nominated", seat=seat)
    kept = tuple(n for n in table.nominations if (n.day, n.seat) != (table.day, seat))
    return table._replace(nominations=kept)


def has_best_move(table: Table) -> bool:
    """Whether this morning's victim has one."""
    voted_out = sum(departure.how == "voted" for departure in table.departures)
    return len(table.shots) == 1 and voted_out < 2


def enter_best_move(game: Game, seats: Seats) -> Table:
    table = game.table
    if table.stage not in (Stage.BEST_MOVE, Stage.VICTIM_WORD) or not has_best_move(table):
        raise IllegalMoveError("no_best_move_now")
    if not 0 < len(set(seats)) == len(seats) <= _BEST_MOVE_SEATS:
        raise IllegalMoveError("best_move_seats")
    return table._replace(best_move=seats)
