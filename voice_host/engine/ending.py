"""The end of the game.

Moves never look at the roles. `judge` does, after each of them, so roles that come late or are
corrected end the game exactly where they would have ended it.
"""

from collections.abc import Iterator
from typing import NamedTuple

from voice_host.engine.game import Game
from voice_host.engine.roles import Deal, Seat, Team
from voice_host.engine.state import VICTIM_TURNS, Departure, IllegalMoveError, Stage, Table, Winner

_FEWEST_WHO_CAN_PLAY = 3


class _Decision(NamedTuple):
    departures: tuple[Departure, ...]
    """Up to and including those that decided the game."""
    winner: Winner | None
    """None: too few are left to play on, but only the host knows who won."""


def judge(game: Game, *, skip_departures: int = 0) -> Game:
    """The game, ended if it has been decided, and reopened if it no longer is."""
    table, deal = unjudged(game.table), game.secrets.deal
    if table.winner:
        return game  # A winner that the host has named stands.
    if decision := _first_decision(table, deal, skip_departures):
        if game.rules.final_last_word and _is_in_last_word(table, decision):
            return game.at(table)
        return game.at(_ended(_as_it_stood(table, decision.departures), decision.winner, table))
    if table.forfeited and deal:
        return game.at(_ended(table, _winner(deal.role(table.forfeited).team.rival), table))
    if _is_stalled(table, game.rules.draw_after_nights):
        return game.at(_ended(table._replace(day=len(table.shots)), "draw", table))
    return game if table is game.table else game.at(table)


def unjudged(table: Table) -> Table:
    return table.unjudged._replace(bonuses=table.bonuses) if table.unjudged else table


def declare_winner(game: Game, winner: Winner) -> Table:
    return _ended(game.table, winner, None)


def forfeit(game: Game, seat: Seat) -> Table:
    if game.secrets.deal is None:
        raise IllegalMoveError("roles_unknown")
    return game.table._replace(forfeited=seat)


def _first_decision(table: Table, deal: Deal | None, skip: int) -> _Decision | None:
    for count in _moments_of_leaving(table.departures):
        if count <= skip:
            continue
        departures = table.departures[:count]
        alive = len(table.alive) + len(table.departures) - count
        if deal is None:
            if alive < _FEWEST_WHO_CAN_PLAY:
                return _Decision(departures, None)
            continue
        black = len(deal.black) - sum(each.seat in deal.black for each in departures)
        if black == 0 or black >= alive - black:
            return _Decision(departures, "black" if black else "red")
    return None


def _moments_of_leaving(departures: tuple[Departure, ...]) -> Iterator[int]:
    """How many seats were out at each test of the end. A lift is tested once."""
    for count, departure in enumerate(departures, 1):
        if count == len(departures) or not _left_together(departure, departures[count]):
            yield count


def _left_together(one: Departure, other: Departure) -> bool:
    return one == other or (one.how == other.how == "voted" and one.day == other.day)


def _is_in_last_word(table: Table, decision: _Decision) -> bool:
    last = decision.departures[-1]
    leavers = [each.seat for each in decision.departures if _left_together(each, last)]
    is_farewell = table.stage in VICTIM_TURNS or table.stage is Stage.LAST_WORD
    return is_farewell and table.speaker in leavers and not table.forfeited


def _is_stalled(table: Table, nights_allowed: int) -> bool:
    last_loss = max((each.nights_begun for each in table.departures), default=0)
    return 0 < nights_allowed <= len(table.shots) - last_loss


def _as_it_stood(table: Table, departures: tuple[Departure, ...]) -> Table:
    """Without what was entered after the last of these departures."""
    day = departures[-1].day
    shots = table.shots[: day if departures[-1].how == "shot" else max(0, day - 1)]
    table = table.with_departures(departures)
    return table._replace(
        day=day,
        shots=shots,
        best_move=table.best_move if shots else (),
        nominations=tuple(each for each in table.nominations if each.day <= day),
        ballots=tuple(each for each in table.ballots if each.day <= day),
        removed=table.removed - set(table.alive),
        forfeited=None,
    )


def _ended(table: Table, winner: Winner | None, if_reopened: Table | None) -> Table:
    ended = table.begin(Stage.OVER if winner else Stage.WINNER_DUE)
    return ended._replace(winner=winner, unjudged=if_reopened)


def _winner(team: Team) -> Winner:
    return "red" if team is Team.RED else "black"
