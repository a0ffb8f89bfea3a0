"""Points for a finished game."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal, NamedTuple

from voice_host.engine.game import Game
from voice_host.engine.roles import SEATS, Seat, Team
from voice_host.engine.state import IllegalMoveError, Stage, Table

DECIMALS = 4
_LARGEST_BONUS = 10
_MOST_TO_A_WINNER, _MOST_TO_A_LOSER, _MOST_A_GAME, _MOST_AWARDED = 0.7, 0.4, 1.2, 5


@dataclass(frozen=True)
class Scoring:
    win: float = 1
    best_move: tuple[float, float, float] = (0, 0.25, 0.5)
    """For one, two and three black seats named."""
    removal: float = -0.5
    forfeit: float = -1
    fsm_2024: bool = False
    """The federation's awards, compensation and tie-breaks. Otherwise all figures just add up."""


PRESETS = {
    "club": Scoring(),
    "fsm": Scoring(best_move=(0.1, 0.3, 0.6), removal=-0.6, forfeit=-1.5),
    "fsm-2024": Scoring(fsm_2024=True),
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
        return round(self.win + self.best_move + self.penalty + self.bonus, DECIMALS)


class Entered(NamedTuple):
    """The sums of a seat's positive and negative extra points, whether or not they count."""

    award: float
    fine: float

    @property
    def net(self) -> float:
        return round(self.award + self.fine, DECIMALS)


class Excess(NamedTuple):
    """Awards beyond the federation's limits. They count all the same."""

    kind: Literal["winner", "loser", "players", "sum"]
    seat: Seat | None = None


def add_bonus(game: Game, seat: Seat, points: float, *, nets: bool = False) -> Table:
    table = game.table
    if table.stage is not Stage.OVER:
        raise IllegalMoveError("bonus_after_the_end")
    if not abs(points) <= _LARGEST_BONUS:
        raise IllegalMoveError("bonus_too_large")
    kept = tuple(each for each in table.bonuses if not (nets and each[0] == seat))
    points = round(points + entered(table, seat).net, DECIMALS) if nets else points
    return table._replace(bonuses=(*kept, (seat, points)))


def entered(table: Table, seat: Seat) -> Entered:
    own = [points for whose, points in table.bonuses if whose == seat]
    award, fine = sum(each for each in own if each > 0), sum(each for each in own if each < 0)
    return Entered(round(award, DECIMALS), round(fine, DECIMALS))


def score(game: Game, seat: Seat, scoring: Scoring) -> Score:
    """Without the roles, only penalties and extra points can be known."""
    table, given = game.table, entered(game.table, seat)
    win = scoring.win if _has_won(game, seat) else 0.0
    best_move, has_forfeited = best_move_earned(game, seat, scoring), seat == table.forfeited
    is_removed = seat in table.removed and not (scoring.fsm_2024 and has_forfeited)
    penalty = scoring.removal * is_removed + scoring.forfeit * has_forfeited
    if not scoring.fsm_2024:
        return Score(win, best_move, penalty or 0, given.net)
    award = 0 if table.winner == "draw" else given.award
    penalty = round(penalty + given.fine, DECIMALS) or 0
    return Score(win, 0, penalty, award) if award > best_move else Score(win, best_move, penalty, 0)


def best_move_earned(game: Game, seat: Seat, scoring: Scoring) -> float:
    table, deal = game.table, game.secrets.deal
    if deal is None or deal.role(seat).team is not Team.RED or table.shots[:1] != (seat,):
        return 0.0
    named = sum(suspect in deal.black for suspect in table.best_move)
    return scoring.best_move[named - 1] if named else 0.0


def excesses(game: Game, scoring: Scoring) -> Iterator[Excess]:
    """An award that displaces a best move is outside the game's own two limits."""
    if not scoring.fsm_2024:
        return
    awards = {seat: bonus for seat in SEATS if (bonus := score(game, seat, scoring).bonus)}
    for seat, award in awards.items():
        may_have_won = _has_won(game, seat) or game.secrets.deal is None
        if award > (_MOST_TO_A_WINNER if may_have_won else _MOST_TO_A_LOSER):
            yield Excess("winner" if may_have_won else "loser", seat)
    limited = [award for seat, award in awards.items() if not best_move_earned(game, seat, scoring)]
    if len(limited) > _MOST_AWARDED:
        yield Excess("players")
    if round(sum(limited), DECIMALS) > _MOST_A_GAME:
        yield Excess("sum")


def _has_won(game: Game, seat: Seat) -> bool:
    deal = game.secrets.deal
    return deal is not None and deal.role(seat).team == game.table.winner
