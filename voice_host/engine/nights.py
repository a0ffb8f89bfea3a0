"""The deal, and what happens in the dark."""

from voice_host.engine.game import Check, Game, Secrets
from voice_host.engine.roles import Deal, Role, Seat
from voice_host.engine.speeches import has_best_move, new_day, pass_floor
from voice_host.engine.state import DAY, SHOOTING_NIGHT, IllegalMoveError, Stage, Table
from voice_host.engine.voting import vote_is_due


def enter_roles(game: Game, deal: Deal, deck: int | None = None) -> Secrets:
    if not deal.is_valid:
        raise IllegalMoveError("one_role_each")
    return game.secrets._replace(deal=deal, deck=deck)


def start(game: Game) -> Table:
    if game.table.stage is not Stage.SETUP:
        raise IllegalMoveError("already_started")
    return game.table.begin(Stage.ARRANGEMENT)


def fall_asleep(game: Game) -> Table:
    table = game.table
    if table.stage not in DAY:
        raise IllegalMoveError("already_night")
    if vote_is_due(table):
        raise IllegalMoveError("vote_is_due")
    return table.begin(Stage.CALL)


def enter_check(game: Game, by: Role, seat: Seat, night: int | None = None) -> Secrets:
    """For the latest shooting night, unless another is named."""
    table = game.table
    latest = table.day if table.stage in SHOOTING_NIGHT else len(table.shots)
    if not latest:
        raise IllegalMoveError("no_check_now")
    night = night or latest
    if night > latest:
        raise IllegalMoveError("no_such_night")
    others = (check for check in game.secrets.checks if (check.night, check.by) != (night, by))
    return game.secrets._replace(checks=(*others, Check(night, by, seat)))


def wake_up(game: Game, victim: Seat | None) -> Table:
    """End a shooting night with its result; None is a miss."""
    table = game.table
    if table.stage is not Stage.NIGHT_RESULT:
        raise IllegalMoveError(
            "result_too_early" if table.stage in SHOOTING_NIGHT else "no_shot_now"
        )
    table = table._replace(shots=(*table.shots, victim))
    if victim is None:
        table = new_day(table)
        return pass_floor(table, table.round)
    table.require_alive(victim)
    table = table.without((victim,), "shot")
    if game.rules.best_move_at_night and has_best_move(table):
        return table.begin(Stage.NIGHT_BEST_MOVE, victim)
    return new_day(table).begin(first_turn_of_victim(table), victim)


def first_turn_of_victim(table: Table) -> Stage:
    return Stage.BEST_MOVE if has_best_move(table) else Stage.VICTIM_WORD
