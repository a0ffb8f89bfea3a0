"""The deal, and what happens in the dark."""

from voice_host.engine.ending import finish, is_decided, leave
from voice_host.engine.roles import Deal, Role, Seat
from voice_host.engine.speeches import has_best_move, new_day, pass_floor
from voice_host.engine.state import (
    DAY,
    OPENING_NIGHT,
    SHOOTING_NIGHT,
    Check,
    Game,
    IllegalMoveError,
    Secrets,
    Stage,
    Table,
)
from voice_host.engine.voting import vote_is_due


def load_deck(game: Game, number: int, deal: Deal) -> Game:
    if game.table.stage is not Stage.SETUP:
        raise IllegalMoveError("already_started")
    return Game(game.rules, game.table._replace(deck=number), enter_roles(game, deal))


def enter_roles(game: Game, deal: Deal) -> Secrets:
    if game.table.stage is not Stage.SETUP and game.table.stage not in OPENING_NIGHT:
        raise IllegalMoveError("too_late_for_roles")
    if not deal.is_valid:
        raise IllegalMoveError("one_role_each")
    return game.secrets._replace(deal=deal)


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


def enter_check(game: Game, by: Role, seat: Seat) -> Secrets:
    if game.table.stage not in SHOOTING_NIGHT:
        raise IllegalMoveError("no_check_now")
    night = game.table.day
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
        if 0 < game.rules.draw_after_nights <= table.day - table.last_loss:
            return finish(table, "draw")
        table = new_day(table)
        return pass_floor(table, table.round)
    table.require_alive(victim)
    table = leave(game.at(table), (victim,), "shot")
    if is_decided(table):
        return table
    return new_day(table).begin(
        Stage.BEST_MOVE if has_best_move(table) else Stage.VICTIM_WORD, victim
    )
