"""The vote: counts, ties and the lift."""

from voice_host.engine.game import Game
from voice_host.engine.roles import Seat, Seats
from voice_host.engine.state import VOTING, Ballot, IllegalMoveError, Stage, Table

_AFTER_A_ROUND = (VOTING - {Stage.COUNT}) | {Stage.LAST_WORD, Stage.EVENING}


def vote_is_due(table: Table) -> bool:
    if table.stage in (Stage.LAST_WORD, Stage.EVENING) or table.vote_cancelled:
        return False
    return table.stage in VOTING or (bool(table.nominees) and not lone_nominee_stays(table))


def lone_nominee_stays(table: Table) -> bool:
    is_spared = table.day == 1 and not table.rules.first_lone_nominee_leaves
    return is_spared and len(table.nominees) == 1 and not table.vote_cancelled


def open_vote(game: Game) -> Table:
    table = game.table
    if table.stage in (Stage.TIE_SPEECH, Stage.TIE_SPEECHES_OVER):
        tied = table.living(table.ballots[-1].leaders)
        if len(tied) > 1:
            return _open_ballot(table, Ballot(table.day, tied, is_revote=True))
        return _vote_out(game, tied) if tied else table.begin(Stage.EVENING)
    if table.stage not in (Stage.SPEECH, Stage.SPEECHES_OVER):
        raise IllegalMoveError("no_vote_now")
    if table.vote_cancelled:
        raise IllegalMoveError("vote_cancelled")
    if not table.nominees:
        raise IllegalMoveError("no_nominees")
    if len(table.nominees) > 1:
        return _open_ballot(table, Ballot(table.day, table.nominees))
    if lone_nominee_stays(table):
        return table.begin(Stage.EVENING)
    return _vote_out(game, table.nominees)


def count_afresh(table: Table) -> Table:
    """The open round, after a seat has left: nobody knows whether its hand was counted."""
    ballot, table = table.ballots[-1], table._replace(ballots=table.ballots[:-1])
    candidates = table.living(ballot.candidates)
    if len(candidates) > 1:
        return _open_ballot(table, Ballot(table.day, candidates, is_revote=ballot.is_revote))
    return table.begin(Stage.TIE_SPEECHES_OVER if ballot.is_revote else Stage.SPEECHES_OVER)


def implied_count(table: Table, seat: Seat | None) -> int | None:
    """In the round just closed, a count that was not asked for: by default, the last one."""
    if table.stage not in _AFTER_A_ROUND or not table.ballots:
        return None
    ballot = table.ballots[-1]
    if ballot.day != table.day or not ballot.is_counted or ballot.hands_to_lift is not None:
        return None
    counts = list(zip(ballot.candidates, ballot.hands, strict=True))
    return dict(counts[len(ballot.given) :]).get(seat or ballot.candidates[-1])


def hands_left(table: Table) -> int:
    used = sum(table.ballots[-1].hands) if table.stage is Stage.COUNT else 0
    return len(table.alive) - used


def count_hands(game: Game, hands: int, seat: Seat | None = None) -> Table:
    table = game.table
    if table.stage is not Stage.COUNT:
        raise IllegalMoveError("no_count_now")
    if seat is not None and seat != table.candidate:
        raise IllegalMoveError("other_candidate", seat=table.candidate)
    _require_hands(table, hands)
    *earlier, ballot = table.ballots
    ballot = with_counts(ballot, (*ballot.hands, hands))
    return go_on_from(game.at(table._replace(ballots=tuple(earlier))), ballot)


def with_counts(ballot: Ballot, given: tuple[int, ...]) -> Ballot:
    """The last candidate gets the rest, and counting stops when no hand is left."""
    left, uncounted = len(ballot.electorate) - sum(given), len(ballot.candidates) - len(given)
    if uncounted == 1 or left == 0:
        given += (0,) * (uncounted - 1) + (left,)
    return ballot._replace(hands=given)


def go_on_from(game: Game, ballot: Ballot) -> Table:
    """With this as the latest round: the step that it leads to."""
    table = game.table._replace(ballots=(*game.table.ballots, ballot))
    if not ballot.is_counted:
        return table.begin(Stage.COUNT)
    leaders = ballot.leaders
    if len(leaders) == 1 or ballot.lifts:
        return _vote_out(game.at(table), leaders)
    if not ballot.is_revote or len(leaders) < len(ballot.candidates):
        return table.begin(Stage.TIE_SPEECH, leaders[0], leaders[1:])
    is_asked = ballot.hands_to_lift is None and may_lift(leaders, table)
    return table.begin(Stage.LIFT if is_asked else Stage.EVENING)


def name_voters(game: Game, candidate: Seat, voters: Seats) -> Table:
    """In place of the count that is due, or for one that has been given."""
    table = game.table
    if table.stage is Stage.COUNT and candidate == table.candidate:
        named = _with_ballot(table, _with_voters(table.ballots[-1], candidate, voters))
        return count_hands(game.at(named), len(voters))
    if (
        not table.ballots
        or candidate not in table.ballots[-1].candidates[: len(table.ballots[-1].hands)]
    ):
        raise IllegalMoveError("not_counted", seat=candidate)
    ballot = table.ballots[-1]
    hands = ballot.hands[ballot.candidates.index(candidate)]
    if len(voters) != hands:
        raise IllegalMoveError("voters_do_not_fit", count=hands)
    return _with_ballot(table, _with_voters(ballot, candidate, voters))


def may_lift(tied: Seats, table: Table) -> bool:
    if len(tied) == len(table.alive):
        return False
    match len(tied), len(table.alive):
        case 3, 9:
            return table.rules.lift_three_of_nine
        case 2, 4:
            return table.rules.lift_two_of_four
    return True


def count_lift(game: Game, hands: int) -> Table:
    table = game.table
    if table.stage is not Stage.LIFT:
        raise IllegalMoveError("no_lift_now")
    _require_hands(table, hands)
    ballot = table.ballots[-1]._replace(hands_to_lift=hands)
    return go_on_from(game.at(table._replace(ballots=table.ballots[:-1])), ballot)


def _with_voters(ballot: Ballot, candidate: Seat, voters: Seats) -> Ballot:
    others = tuple(entry for entry in ballot.voters if entry[0] != candidate)
    taken = {voter for _, named in others for voter in named}
    for voter in voters:
        if voter not in ballot.electorate:
            raise IllegalMoveError("seat_is_out", seat=voter)
        if voter in taken:
            raise IllegalMoveError("votes_once", seat=voter)
        taken.add(voter)
    return ballot._replace(voters=(*others, (candidate, tuple(sorted(voters)))))


def _vote_out(game: Game, seats: Seats) -> Table:
    return game.table.without(seats, "voted").begin(Stage.LAST_WORD, seats[0], seats[1:])


def _require_hands(table: Table, hands: int) -> None:
    if hands > hands_left(table):
        raise IllegalMoveError("too_many_hands", count=hands_left(table))


def _open_ballot(table: Table, ballot: Ballot) -> Table:
    return table.begin(Stage.COUNT)._replace(
        ballots=(*table.ballots, ballot._replace(electorate=table.alive))
    )


def _with_ballot(table: Table, ballot: Ballot) -> Table:
    return table._replace(ballots=(*table.ballots[:-1], ballot))
