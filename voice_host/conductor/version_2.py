"""Rules that have been mended since journals of version 2, which must give the games played."""

from voice_host.conductor.moves import play as play_today
from voice_host.engine.game import Game
from voice_host.engine.roles import Deal
from voice_host.engine.speeches import enter_best_move
from voice_host.messages.commands import AddTime, BestMove, Floor, Move


def play(game: Game, move: Move, deal: Deal | None, *, late: bool) -> Game:
    if isinstance(move, BestMove):  # Its turn went on.
        return game.at(enter_best_move(game, move.seats, late=late))
    if not isinstance(move, Floor | AddTime):
        return play_today(game, move, deal, late=late)
    # A moved floor passed over nobody, and a third foul's turn was served once it had begun.
    before = game.table
    after = play_today(game.at(before._replace(finished=frozenset())), move, late=late).table
    return game.at(after._replace(finished=before.finished, served=before.served | after.served))
