"""Which rule of the engine each command invokes."""

from typing import assert_never

from voice_host.engine import (
    corrections,
    discipline,
    flow,
    nights,
    scoring,
    speeches,
    vote_corrections,
    voting,
)
from voice_host.engine.ending import declare_winner, forfeit, unjudged
from voice_host.engine.game import Game, Secrets
from voice_host.engine.roles import Deal, Role, Seat
from voice_host.engine.state import DECIDED, IllegalMoveError, Stage, Table
from voice_host.messages import commands as do
from voice_host.messages.commands import Move, SeatCommand, Secret


def play(game: Game, move: Move, deal: Deal | None = None, *, late: bool = False) -> Game:
    """The game after a move, not yet judged. `deal` is what a deck holds."""
    game = _open_to(game, move)
    if isinstance(move, do.LoadDeck):
        if deal is None:
            raise IllegalMoveError("unknown_deck")
        game = game._replace(secrets=nights.enter_roles(game, deal, move.number))
    return game.at(_moved(game, move, late))


def confide(game: Game, secret: Secret) -> Secrets:
    match secret:
        case do.EnterRoles(seats) if len(seats) == len(Deal._fields):
            return nights.enter_roles(game, Deal(*seats))
        case do.EnterRoles():
            raise IllegalMoveError("one_role_each")
        case do.DonCheck(seat, night):
            return nights.enter_check(game, Role.DON, seat, night)
        case do.SheriffCheck(seat, night):
            return nights.enter_check(game, Role.SHERIFF, seat, night)
    assert_never(secret)


def _open_to(game: Game, move: Move) -> Game:
    """Before the start and after the end, few moves are taken."""
    table = game.table
    if table.stage is Stage.SETUP and not isinstance(
        move, do.LoadDeck | do.Start | do.Next | do.Bonus
    ):
        raise IllegalMoveError("not_started")
    if table.stage not in DECIDED:
        return game
    if isinstance(move, do.LoadDeck | do.Voters) or (move.corrects and table.unjudged):
        return game.at(unjudged(table))
    if table.stage is Stage.WINNER_DUE and not isinstance(move, do.DeclareWinner):
        raise IllegalMoveError("winner_is_due")
    if table.stage is Stage.OVER and not _changes_only_the_protocol(table, move):
        raise IllegalMoveError("game_is_over")
    return game


def _changes_only_the_protocol(table: Table, move: Move) -> bool:
    is_unfoul = isinstance(move, do.Unfoul | do.CancelTechnicalFoul)
    return isinstance(move, do.Bonus) or (is_unfoul and move.args.get("seat") not in table.removed)


def _moved(game: Game, move: Move, late: bool) -> Table:
    match move:
        case do.LoadDeck(number):
            return game.table._replace(deck=number)
        case do.Start():
            return nights.start(game)
        case do.Next(named):
            return flow.move_on(game, named)
        case do.Floor():
            return speeches.give_floor(game, _seat(move))
        case do.Nominate(by=author):
            return speeches.nominate(game, _seat(move), author, late=late)
        case do.Withdraw():
            return vote_corrections.withdraw(game, _seat(move))
        case do.AddTime():
            return speeches.prolong(game, late=late)
        case do.BestMove(seats):
            return flow.make_best_move(game, seats, late=late)
        case do.Foul():
            return discipline.foul(game, _seat(move))
        case do.TechnicalFoul():
            return discipline.technical_foul(game, _seat(move))
        case do.Remove():
            return discipline.remove(game, _seat(move))
        case do.Forfeit():
            return forfeit(game, _seat(move))
        case do.Vote():
            return voting.open_vote(game)
        case do.Count(hands, candidate):
            return voting.count_hands(game, hands, candidate)
        case do.Voters(nominee, voters):
            return voting.name_voters(game, nominee, voters)
        case do.Lift(hands):
            return voting.count_lift(game, hands)
        case do.Night():
            return nights.fall_asleep(game)
        case do.Shot():
            return nights.wake_up(game, _seat(move))
        case do.Miss():
            return nights.wake_up(game, None)
        case do.DeclareWinner(winner):
            return declare_winner(game, winner)
        case do.Bonus(seat, points, nets):
            return scoring.add_bonus(game, seat, points, nets=bool(nets))
        case do.Unfoul():
            return corrections.cancel_foul(game, _seat(move))
        case do.CancelTechnicalFoul():
            return corrections.cancel_technical_foul(game, _seat(move))
        case do.Reinstate():
            return corrections.reinstate(game, _seat(move))
        case do.CorrectShot(victim):
            return corrections.correct_shot(game, victim)
        case do.CorrectCount(hands, candidate):
            return vote_corrections.correct_count(game, hands, candidate)
        case do.CorrectNominee(seat, instead_of):
            return vote_corrections.correct_nominee(game, seat, instead_of)
    assert_never(move)


def _seat(command: SeatCommand) -> Seat:
    if command.seat is None:
        raise IllegalMoveError("seat_is_missing")
    return command.seat
