"""The results behind a rating: a row for each player in each game."""

import re
from datetime import datetime

from voice_host.club.names import name_key
from voice_host.paper.protocol import Protocol, SeatLine
from voice_host.paper.rating import Rating, share_of_compensation
from voice_host.paper.sheets import Cell, Grid, Wording

_WIDTHS: dict[str, float] = {
    "date": 11,
    "time": 7,
    "game": 22,
    "table": 7,
    "judge": 14,
    "result": 16,
    "seat_number": 8,
    "name": 20,
    "role": 13,
    "won": 9,
    "fouls": 8,
    "technical_fouls": 9,
    "for_win": 9,
    "best_move": 9,
    "penalty": 9,
    "bonus": 8,
    "points": 9,
}
_COMPENSATION = {"compensation": 13.0}


def results_grid(rating: Rating, wording: Wording) -> Grid:
    lines = {name_key(line.name): line for line in rating.lines}
    rows = []
    for game in rating.games:
        about_game = _about_game(game, wording)
        for seat in game.seats:
            line = lines.get(name_key(seat.name or ""))
            row = [*about_game, seat.seat, line.name if line else "", *_result(seat, wording)]
            if rating.has_parts:
                paid = line.compensation_rate * share_of_compensation(game, seat) if line else 0
                row.append(paid if seat.role else "")
            rows.append(row)
    return wording.grid("results", _WIDTHS | _COMPENSATION if rating.has_parts else _WIDTHS, rows)


def _about_game(game: Protocol, wording: Wording) -> list[Cell]:
    started = datetime.fromisoformat(game.started) if game.started else None
    table = game.head.table
    return [
        started.date() if started else "",
        started.time() if started else "",
        wording.name(game.title),
        int(table) if re.fullmatch(r"[1-9]\d{0,8}", table) else table,
        game.head.judge,
        wording.texts(f"winner.{game.winner}"),
    ]


def _result(seat: SeatLine, wording: Wording) -> list[Cell]:
    """Without the roles, what depends on them is left empty: it is unknown, not zero."""
    if seat.role is None:
        unknown = wording.texts("rating.unknown_role")
        return [unknown, "", seat.fouls, seat.technical_fouls, "", "", seat.penalty, seat.bonus, ""]
    return [
        wording.texts(f"role.{seat.role}"),
        int(seat.won),
        seat.fouls,
        seat.technical_fouls,
        seat.win_points,
        seat.best_move_points,
        seat.penalty,
        seat.bonus,
        seat.points,
    ]
