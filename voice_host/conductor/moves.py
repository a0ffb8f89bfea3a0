"""Which rule of the engine each command invokes."""

from collections.abc import Callable
from typing import TypeVar

from voice_host.engine import discipline, ending, flow, nights, scoring, speeches, voting
from voice_host.engine.roles import SEATS, Deal, Role, Seat, Team
from voice_host.engine.state import Game, IllegalMoveError, Secrets, Stage, Table
from voice_host.messages.commands import Command

T = TypeVar("T")

_ON_A_SEAT: dict[str, Callable[[Game, Seat], Table]] = {
    "floor": speeches.give_floor,
    "withdraw": speeches.withdraw,
    "foul": discipline.foul,
    "unfoul": discipline.cancel_foul,
    "remove": discipline.remove,
    "forfeit": ending.forfeit,
    "shot": nights.wake_up,
}
_ALONE: dict[str, Callable[[Game], Table]] = {
    "start": nights.start,
    "next": flow.move_on,
    "vote": voting.open_vote,
    "night": nights.fall_asleep,
    "miss": lambda game: nights.wake_up(game, None),
}
_ALLOWED_OUTSIDE_PLAY = {
    Stage.SETUP: ({"deck", "start", "next", "bonus"}, "not_started"),
    Stage.WINNER_DUE: ({"winner"}, "winner_is_due"),
    Stage.OVER: ({"bonus"}, "game_is_over"),
}


def play(
    game: Game, command: Command, deal: Deal | None = None, *, just_after_timer: bool = False
) -> Game:
    """The game after a public command."""
    if limit := _ALLOWED_OUTSIDE_PLAY.get(game.table.stage):
        allowed, reason = limit
        if command.name not in allowed:
            raise IllegalMoveError(reason)
    if command.name == "deck":
        if deal is None:
            raise IllegalMoveError("unknown_deck")
        return nights.load_deck(game, _given(command.number), deal)
    return game.at(_moved(game, command, just_after_timer))


def confide(game: Game, command: Command) -> Secrets:
    """The secrets after a secret command."""
    if command.name == "roles":
        if len(command.seats or ()) != len(Deal._fields):
            raise IllegalMoveError("one_role_each")
        return nights.enter_roles(game, Deal(*_given(command.seats)))
    by = Role.DON if command.name == "don_check" else Role.SHERIFF
    return nights.enter_check(game, by, _seat(command.seat))


def _moved(game: Game, command: Command, just_after_timer: bool) -> Table:
    if rule := _ON_A_SEAT.get(command.name):
        return rule(game, _seat(command.seat))
    if command.name in _ALONE:
        return _ALONE[command.name](game)
    match command.name:
        case "nominate":
            return speeches.nominate(game, _seat(command.seat), just_after_timer=just_after_timer)
        case "count":
            return voting.count_hands(game, _given(command.count), command.seat)
        case "lift":
            return voting.count_lift(game, _given(command.count))
        case "best_move":
            return speeches.enter_best_move(game, tuple(map(_seat, _given(command.seats))))
        case "winner":
            return ending.declare_winner(game, Team(_given(command.team)))
        case "bonus":
            return scoring.add_bonus(game, _seat(command.seat), _given(command.points))
    raise IllegalMoveError("nothing_was_asked")


def _seat(seat: Seat | None) -> Seat:
    if seat is None or seat not in SEATS:
        raise IllegalMoveError("seat_is_missing")
    return seat


def _given(argument: T | None) -> T:
    if argument is None:
        raise IllegalMoveError("incomplete")
    return argument
