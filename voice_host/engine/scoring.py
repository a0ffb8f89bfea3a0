"""Points for a finished game."""

from dataclasses import dataclass

from voice_host.engine.game import Game
from voice_host.engine.roles import Seat, Team
from voice_host.engine.state import IllegalMoveError, Stage, Table

_LARGEST_BONUS = 10


@dataclass(frozen=True)
class Scoring:
    win: float = 1
    best_move: tuple[float, float, float] = (0, 0.25, 0.5)
    """For one, two and three black seats named."""
    removal: float = -0.5
    forfeit: float = -1


PRESETS = {
    "club": Scoring(),
    "fsm": Scoring(best_move=(0.1, 0.3, 0.6), removal=-0.6, forfeit=-1.5),
    "plain": Scoring(best_move=(0, 0, 0), removal=0, forfeit=0),
}


@dataclass(frozen=True)
class Score:
    win: float
    best_move: float
    penalty: float
    bonus: float

    @property
    def total(self) -> float:
        return round(self.win + self.best_move + self.penalty + self.bonus, 4)


def add_bonus(game: Game, seat: Seat, points: float) -> Table:
    if game.table.stage is not Stage.OVER:
        raise IllegalMoveError("bonus_after_the_end")
    if not abs(points) <= _LARGEST_BONUS:
        raise IllegalMoveError("bonus_too_large")
    return game.table._replace(bonuses=(*game.table.bonuses, (seat, points)))


def score(game: Game, seat: Seat, scoring: Scoring) -> Score:
    """Without the roles, only penalties and extra points can be known."""
    table, deal = game.table, game.secrets.deal
    win = best_move = 0.0
    if deal:
        team = deal.role(seat).team
        win = scoring.win if team == table.winner else 0
        named = sum(suspect in deal.black for suspect in table.best_move)
        if named and team is Team.RED and seat == table.shots[0]:
            best_move = scoring.best_move[named - 1]
    penalty = scoring.removal * (seat in table.removed) + scoring.forfeit * (
        seat == table.forfeited
    )
    bonus = sum(points for lucky, points in table.bonuses if lucky == seat)
    return Score(win, best_move, penalty or 0, round(bonus, 4))
