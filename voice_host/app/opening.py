"""Open an evening: a new one, or the one that the host left."""

import random
from pathlib import Path

from voice_host.app.context import Context
from voice_host.app.players import remember_stored_players
from voice_host.club.register_file import has_register
from voice_host.errors import Tell, telling
from voice_host.evening.changes import Offer, TakeList, TakeListAgain
from voice_host.evening.evening import Evening
from voice_host.evening.state import Terms
from voice_host.journal.evenings import last_evening
from voice_host.journal.folder import last_played_here
from voice_host.journal.past import read_past
from voice_host.journal.reader import read_game
from voice_host.runtime.loop import Loop
from voice_host.runtime.requests import ChangeEvening, GoBack


def terms(context: Context) -> Terms:
    return Terms(context.settings.setup(), context.language, *context.settings.club.tidied())


def new_loop(context: Context, tell: Tell | None = None, *, stores: bool = True) -> Loop:
    return Loop(Evening(terms(context), random.SystemRandom()), tell or context.tell, stores=stores)


def begin_evening(loop: Loop, context: Context, players: TakeList | None = None) -> None:
    """If the last game is unfinished, the host is offered it."""
    with telling(context.tell):
        if (path := last_played_here()) and read_game(path).record.is_unfinished:
            loop.ask(ChangeEvening(Offer(path.stem)))
    if players:
        if not has_register():
            remember_stored_players(context)
        loop.ask(ChangeEvening(players))


def resume_evening(loop: Loop, game: Path | None = None, players: TakeList | None = None) -> None:
    """In that game, or else wherever the last evening stopped."""
    loop.ask(GoBack(game))
    if players:
        loop.ask(ChangeEvening(TakeListAgain(players.names, players.shuffle)))


def in_its_language(context: Context, game: Path | None) -> Context:
    """Of what is about to be resumed, which will report any damage."""
    return context.preferring(read_past(game, lambda _: None).language)


def players_last_time(context: Context) -> int:
    with telling(context.tell):
        return len(kept.roster.present) if (kept := last_evening()) else 0
    return 0
