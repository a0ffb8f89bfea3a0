"""Leaving the table, and the end of the game."""

from voice_host.engine.roles import Seat, Seats, Team
from voice_host.engine.state import (
    NIGHT,
    Departure,
    Game,
    How,
    IllegalMoveError,
    Stage,
    Table,
    Winner,
)

_FEWEST_WHO_CAN_PLAY = 3


def leave(game: Game, seats: Seats, how: How) -> Table:
    """Take these seats out together, and then test the end once."""
    table = game.table
    table = table._replace(
        alive=tuple(seat for seat in table.alive if seat not in seats),
        departures=(*table.departures, *(Departure(s, how, table.day) for s in sorted(seats))),
        last_loss=table.day if table.stage in NIGHT else table.day - 1,
    )
    deal = game.secrets.deal
    if deal is None:
        return table.begin(Stage.WINNER_DUE) if len(table.alive) < _FEWEST_WHO_CAN_PLAY else table
    black = sum(seat in table.alive for seat in deal.black)
    if black == 0:
        return finish(table, "red")
    return finish(table, "black") if black >= len(table.alive) - black else table


def is_decided(table: Table) -> bool:
    return table.stage in (Stage.OVER, Stage.WINNER_DUE)


def finish(table: Table, winner: Winner) -> Table:
    return table.begin(Stage.OVER)._replace(winner=winner)


def declare_winner(game: Game, team: Team) -> Table:
    return finish(game.table, "red" if team is Team.RED else "black")


def forfeit(game: Game, seat: Seat) -> Table:
    deal = game.secrets.deal
    if deal is None:
        raise IllegalMoveError("roles_unknown")
    return declare_winner(game, deal.role(seat).team.rival)._replace(forfeited=seat)
