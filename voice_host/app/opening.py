"""Open an evening: a new one, or the one that the host left."""

import random
from contextlib import suppress
from datetime import datetime, timedelta
from pathlib import Path

from voice_host.app.context import Context
from voice_host.app.players import begin_register
from voice_host.app.tournament import Place, take_place
from voice_host.decks.store import DeckStore
from voice_host.errors import HostError, Tell, telling
from voice_host.evening.changes import Offer, TakeList, TakeListAgain
from voice_host.evening.evening import Evening
from voice_host.evening.state import KeptEvening, Terms
from voice_host.journal.evenings import kept_evenings, last_evening
from voice_host.journal.folder import EVENINGS
from voice_host.journal.past import last_game, read_past
from voice_host.journal.reader import StoredGame
from voice_host.journal.saving import bring_back_copies
from voice_host.runtime.loop import Loop
from voice_host.runtime.requests import ChangeEvening, GoBack

_LONGEST_BREAK_IN_A_DEAL = timedelta(hours=2)
_LONGEST_BREAK_IN_A_TOURNAMENT = timedelta(hours=24)


def terms(context: Context) -> Terms:
    return Terms(context.settings.setup(), context.language, *context.settings.club.tidied())


def new_loop(context: Context, tell: Tell | None = None, *, stores: bool = True) -> Loop:
    return Loop(Evening(terms(context), random.SystemRandom()), tell or context.tell, stores=stores)


def bring_back_unsaved(context: Context) -> None:
    """What the data folder refused to an earlier run."""
    bring_back_copies(context.tell)
    DeckStore().bring_back_marks()


def begin_evening(loop: Loop, context: Context, players: TakeList | None = None) -> None:
    """If the last game is unfinished, the host is offered it."""
    with telling(context.tell):
        if (game := _game_left()) and game.record.is_unfinished:
            loop.ask(ChangeEvening(Offer(game.path.stem, context.texts.explain(game.title))))
    if players:
        begin_register(context)
        loop.ask(ChangeEvening(players))


def resume_evening(loop: Loop, game: Path | None = None) -> None:
    """In that game, or else wherever the last evening stopped."""
    loop.ask(GoBack(game))


def take_list_again(loop: Loop, context: Context, players: TakeList) -> None:
    with telling(context.tell):  # It may draw a question.
        loop.ask(ChangeEvening(TakeListAgain(players.names, players.shuffle)))


def in_its_language(context: Context, game: Path | None) -> Context:
    """Of what is about to be resumed, which will report any damage."""
    return context.preferring(read_past(game, lambda _: None).language)


def open_the_desk(loop: Loop, context: Context) -> None:
    """A deal or a tournament that was cut short goes on by itself."""
    kept, pause = _recent_evening()
    place = Place(kept.roster.tournament.schedule) if kept.roster.tournament else None
    if (kept.dealing and pause < _LONGEST_BREAK_IN_A_DEAL) or (place and _roles_await_the_start()):
        with telling(context.tell):
            resume_evening(loop)
        return
    begin_evening(loop, context)
    if place:
        with suppress(HostError):  # Its last game has been played.
            take_place(loop, context, place)


def a_deal_awaits(place: Place) -> bool:
    """For that game of the tournament, whose players have their roles."""
    fixture = _recent_evening()[0].roster.fixture
    is_its_turn = fixture and place.allows(fixture.tournament, fixture.table, fixture.round)
    return bool(is_its_turn) and _roles_await_the_start()


def can_go_on(context: Context) -> bool:
    """Whether the last evening left players, a deal, or a game that has roles and no start."""
    with telling(context.tell):
        if last_evening():
            return True
    return _roles_await_the_start()


def _recent_evening() -> tuple[KeptEvening, timedelta]:
    """And how long ago it stopped. One that is too old to go on by itself is empty."""
    with suppress(HostError, OSError, IndexError):
        pause = datetime.now() - datetime.fromtimestamp(EVENINGS.journals()[-1].stat().st_mtime)
        if pause < _LONGEST_BREAK_IN_A_TOURNAMENT:
            return last_evening() or KeptEvening(), pause
    return KeptEvening(), timedelta.max


def _roles_await_the_start() -> bool:
    with suppress(HostError):  # The start has reported a damaged game.
        record = game.record if (game := _game_left()) else None
        return bool(record and record.knows_roles and not (record.closed or record.game.table.step))
    return False


def _game_left() -> StoredGame | None:
    kept = KeptEvening()
    with suppress(HostError):  # Going on with the evening reports its damage.
        kept = next(kept_evenings(), kept)
    return None if kept.dealing else last_game(kept)
