"""Rules that have been mended since journals of version 1, which must give the games played."""

from voice_host.conductor import version_2
from voice_host.conductor.history import Moment
from voice_host.engine.discipline import tallied
from voice_host.engine.ending import judge
from voice_host.engine.flow import TIMED, time_out
from voice_host.engine.game import Game
from voice_host.engine.roles import Deal
from voice_host.engine.state import Stage
from voice_host.messages.commands import Bonus, Floor, Move, Next, Unfoul


def play(game: Game, move: Move, deal: Deal | None, *, late: bool) -> Game:
    """Only a new departure could end the game."""
    if isinstance(move, Unfoul) and move.seat:  # It returned no speech.
        return game.at(game.table._replace(fouls=tallied(game.table.fouls, move.seat, -1)))
    after = version_2.play(game, move, deal, late=late)
    if isinstance(move, Bonus):
        return after
    if isinstance(move, Next | Floor) and after.table.stage is not Stage.SPEECHES_OVER:
        after = after.at(after.table._replace(previous_speaker=None))  # Only a timer left one.
    return judge(after, skip_departures=len(game.table.departures))


def return_to(moment: Moment, timeouts: int) -> Game:
    """Undo let as many turns run out again as had since, whoever they then fell to."""
    game = moment.game
    for _ in range(0 if moment.began_a_step else timeouts - moment.timeouts):
        if game.table.stage in TIMED:
            game = game.at(time_out(game))
    return game
