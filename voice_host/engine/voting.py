"""The vote: counts, ties and the lift."""

from voice_host.engine.ending import is_decided, leave
from voice_host.engine.roles import Seat, Seats
from voice_host.engine.state import VOTING, Ballot, Game, IllegalMoveError, Rules, Stage, Table


def vote_is_due(table: Table) -> bool:
    if table.stage in (Stage.LAST_WORD, Stage.EVENING) or table.vote_cancelled:
        return False
    return table.stage in VOTING or len(table.nominees) > (1 if table.day == 1 else 0)


def open_vote(game: Game) -> Table:
    table = game.table
    if table.stage in (Stage.TIE_SPEECH, Stage.TIE_SPEECHES_OVER):
        return _open_ballot(table, Ballot(table.day, table.ballots[-1].leaders, is_revote=True))
    if table.stage not in (Stage.SPEECH, Stage.SPEECHES_OVER):
        raise IllegalMoveError("no_vote_now")
    if table.vote_cancelled:
        raise IllegalMoveError("vote_cancelled")
    if not table.nominees:
        raise IllegalMoveError("no_nominees")
    if len(table.nominees) > 1:
        return _open_ballot(table, Ballot(table.day, table.nominees))
    return table.begin(Stage.EVENING) if table.day == 1 else _vote_out(game, table.nominees)


def hands_left(table: Table) -> int:
    used = sum(table.ballots[-1].hands) if table.stage is Stage.COUNT else 0
    return len(table.alive) - used


def count_hands(game: Game, hands: int, seat: Seat | None = None) -> Table:
    table = game.table
    if table.stage is not Stage.COUNT:
        raise IllegalMoveError("no_count_now")
    if seat is not None and seat != table.candidate:
        raise IllegalMoveError("other_candidate", seat=table.candidate)
    ballot, left = table.ballots[-1], _left_after(table, hands)
    counted = (*ballot.hands, hands)
    uncounted = len(ballot.candidates) - len(counted)
    if uncounted == 1 or left == 0:
        counted += (0,) * (uncounted - 1) + (left,)
    table = _with_ballot(table, ballot._replace(hands=counted))
    return _settle(game.at(table)) if table.ballots[-1].is_counted else table.begin(Stage.COUNT)


def may_lift(tied: Seats, table: Table, rules: Rules) -> bool:
    if len(tied) == len(table.alive):
        return False
    return rules.lift_three_of_nine or (len(tied), len(table.alive)) != (3, 9)


def count_lift(game: Game, hands: int) -> Table:
    table = game.table
    if table.stage is not Stage.LIFT:
        raise IllegalMoveError("no_lift_now")
    against = _left_after(table, hands)
    table = _with_ballot(table, table.ballots[-1]._replace(hands_to_lift=hands))
    if hands > against:
        return _vote_out(game.at(table), table.ballots[-1].leaders)
    return table.begin(Stage.EVENING)


def _settle(game: Game) -> Table:
    table = game.table
    ballot = table.ballots[-1]
    leaders = ballot.leaders
    if len(leaders) == 1:
        return _vote_out(game, leaders)
    if not ballot.is_revote or len(leaders) < len(ballot.candidates):
        return table.begin(Stage.TIE_SPEECH, leaders[0], leaders[1:])
    return table.begin(Stage.LIFT if may_lift(leaders, table, game.rules) else Stage.EVENING)


def _vote_out(game: Game, seats: Seats) -> Table:
    table = leave(game, seats, "voted")
    return table if is_decided(table) else table.begin(Stage.LAST_WORD, seats[0], seats[1:])


def _left_after(table: Table, hands: int) -> int:
    if hands > hands_left(table):
        raise IllegalMoveError("too_many_hands", count=hands_left(table))
    return hands_left(table) - hands


def _open_ballot(table: Table, ballot: Ballot) -> Table:
    return table.begin(Stage.COUNT)._replace(ballots=(*table.ballots, ballot))


def _with_ballot(table: Table, ballot: Ballot) -> Table:
    return table._replace(ballots=(*table.ballots[:-1], ballot))
