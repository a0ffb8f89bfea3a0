"""Putting a count or a nominee right. The vote goes on from what is then true."""

from voice_host.engine import discipline
from voice_host.engine.game import Game
from voice_host.engine.roles import Seat, Seats
from voice_host.engine.state import (
    DAY,
    DEBATE,
    VOTING,
    Ballot,
    IllegalMoveError,
    Nomination,
    Stage,
    Table,
)
from voice_host.engine.voting import go_on_from, with_counts


def correct_count(game: Game, hands: int, seat: Seat | None) -> Table:
    """In today's latest round that has a count. With no seat, it is the lift's."""
    table = game.table
    rounds = [n for n, each in enumerate(table.ballots) if each.day == table.day and each.hands]
    if table.stage not in DAY or not rounds:
        raise IllegalMoveError("no_count_to_correct")
    earlier, (wrong, *later) = table.ballots[: rounds[-1]], table.ballots[rounds[-1] :]
    right = _with_count(wrong, seat, hands) if seat else _with_lift(wrong, hands)
    if _outcome(right) == _outcome(wrong):
        return table._replace(ballots=(*earlier, right, *later))
    removed = sorted(table.removed.intersection(wrong.electorate))
    table = go_on_from(game.at(_with_all_back(table, wrong)._replace(ballots=earlier)), right)
    for each in removed:  # Which day's vote a removal cancels depends on the result.
        table = discipline.remove(game.at(table), each)
    return table


def correct_nominee(game: Game, seat: Seat, instead_of: Seat) -> Table:
    """The place in the order and the author stay."""
    _require_nominee(game.table, instead_of)
    game.table.require_alive(seat)
    if seat in game.table.nominees:
        raise IllegalMoveError("already_nominated", seat=seat)
    return _with_nominee_replaced(game, instead_of, (seat,))


def withdraw(game: Game, seat: Seat) -> Table:
    _require_nominee(game.table, seat)
    return _with_nominee_replaced(game, seat, ())


def _with_count(ballot: Ballot, seat: Seat, hands: int) -> Ballot:
    if seat not in ballot.candidates[: len(ballot.hands)]:
        raise IllegalMoveError("not_counted", seat=seat)
    place, given = ballot.candidates.index(seat), ballot.given
    if hands == ballot.hands[place]:
        raise IllegalMoveError("same_result")
    if seat == ballot.candidates[-1]:
        raise IllegalMoveError("gets_the_rest", seat=seat)
    before, after = given[:place], given[place + 1 :]
    if hands > (left := len(ballot.electorate) - sum(before) - sum(after)):
        raise IllegalMoveError("too_many_hands", count=left)
    unchanged = set(ballot.candidates[:-1]) - {seat}
    ballot = ballot._replace(voters=tuple(each for each in ballot.voters if each[0] in unchanged))
    right = with_counts(ballot, (*before, hands, *after))
    return right if _outcome(right) == _outcome(ballot) else right._replace(hands_to_lift=None)


def _with_lift(ballot: Ballot, hands: int) -> Ballot:
    if ballot.hands_to_lift is None:
        raise IllegalMoveError("no_lift_now")
    if hands == ballot.hands_to_lift:
        raise IllegalMoveError("same_result")
    if hands > len(ballot.electorate):
        raise IllegalMoveError("too_many_hands", count=len(ballot.electorate))
    return ballot._replace(hands_to_lift=hands)


def _outcome(ballot: Ballot) -> object:
    return (ballot.leaders, ballot.lifts) if ballot.is_counted else len(ballot.hands)


def _with_all_back(table: Table, ballot: Ballot) -> Table:
    """Everyone who has left since this round began."""
    stay_out = tuple(each for each in table.departures if each.seat not in ballot.electorate)
    return table.with_departures(stay_out)._replace(
        removed=table.removed.difference(ballot.electorate),
        cut_today=tuple(
            cut for cut in table.cut_today if cut.stage not in {*VOTING, Stage.LAST_WORD}
        ),
    )


def _require_nominee(table: Table, seat: Seat) -> None:
    if table.stage not in DEBATE | VOTING:
        raise IllegalMoveError("no_withdrawal_now")
    if seat not in table.nominees:
        raise IllegalMoveError("not_nominated", seat=seat)


def _with_nominee_replaced(game: Game, wrong: Seat, instead: Seats) -> Table:
    """In an open vote, counting starts again from that place."""
    table = game.table

    def mended(each: Nomination) -> list[Nomination]:
        is_wrong = (each.day, each.seat) == (table.day, wrong)
        return [each._replace(seat=seat) for seat in instead] if is_wrong else [each]

    place = table.nominees.index(wrong)
    table = table._replace(nominations=tuple(n for each in table.nominations for n in mended(each)))
    if table.stage not in VOTING:
        return table
    first = next(each for each in table.ballots if each.day == table.day)
    table = table._replace(ballots=tuple(each for each in table.ballots if each.day != table.day))
    if len(table.nominees) <= 1 or first.electorate != table.alive:
        return table.begin(Stage.SPEECHES_OVER)
    given = first.given[: min(place, len(table.nominees) - 1)]
    voters = tuple(named for named in first.voters if named[0] in table.nominees[: len(given)])
    ballot = with_counts(first._replace(candidates=table.nominees, voters=voters), given)
    if not ballot.is_counted and place > len(first.hands):  # The count that is due still is.
        return table._replace(ballots=(*table.ballots, ballot))
    return go_on_from(game.at(table), ballot)
