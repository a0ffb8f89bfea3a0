"""The moments that undo and redo go back to."""

from typing import NamedTuple

from voice_host.engine.corrections import entries, with_entries_of
from voice_host.engine.ending import judge, unjudged
from voice_host.engine.game import Game
from voice_host.messages.commands import Move


class Moment(NamedTuple):
    """The game on the other side of a move: before it for undo, after it for redo."""

    game: Game
    move: Move
    left: float | None
    """Seconds on the step's timer."""
    began_a_step: bool
    timeouts: int
    """How many steps of the game had run out."""

    @property
    def keeps_turns(self) -> bool:
        """Whether the move can be taken back alone, leaving the turns that have followed it."""
        return not self.began_a_step or self.move.any_step


def return_to(moment: Moment, game: Game, timeouts: int) -> Game:
    """Checks are not the host's public moves, so they stay as they are now."""
    then = moment.game
    table = then.table
    if moment.keeps_turns and timeouts != moment.timeouts:
        table = with_entries_of(unjudged(game.table), unjudged(table))
    return judge(Game(table, then.secrets._replace(checks=game.secrets.checks)))


def was_void(before: Game, after: Game) -> bool:
    """Whether the move between them came after the point where late roles ended the game."""
    one, other = before.table, after.table
    is_same_end = one.winner is not None and one.winner == other.winner
    return is_same_end and entries(one) == entries(other)
