"""Serve the desk until the host quits. It listens on this computer alone."""

from collections.abc import Callable, Sequence
from contextlib import closing

from voice_host import timing
from voice_host.app.context import Context
from voice_host.errors import Notice, for_the_host, telling
from voice_host.messages.view import Audience
from voice_host.runtime.interrupts import quitting_on_interrupts
from voice_host.web.desk.actions import (
    dealing,
    decks,
    game,
    models,
    players,
    results,
    settings,
    sound,
    tournament,
)
from voice_host.web.desk.desk import Desk
from voice_host.web.guard import Guard
from voice_host.web.routes import Routes
from voice_host.web.server import LOOPBACK, Server

SCREENS = dealing, decks, game, models, players, results, settings, sound, tournament
"""Importing each registers its actions."""
_FIRST_PORT = 8700
_BREATH_AFTER_A_FAULT_SECONDS = 1


def run_desk(
    context: Context, audiences: Sequence[Audience], opened: Callable[[str], None], *, lan: bool
) -> bool:
    """Whether everything was saved."""
    with (
        closing(Server()) as server,
        closing(Desk(context, server)) as desk,
        quitting_on_interrupts(desk.loop, asks_first=False),
    ):
        desk.loop.audiences.extend(audiences)
        key = desk.pairings["desk"].new_key()
        port = server.listen(
            Guard(Routes(desk, {"/": "desk"}).app, lan=False), LOOPBACK, _FIRST_PORT
        )
        opened(f"http://{LOOPBACK}:{port}/#{key}")
        if lan or desk.phones.left_open:
            with telling(desk.context.tell):
                comes_back, url = desk.phones.left_open, desk.phones.serve(desk.context, lan=lan)
                if comes_back:
                    desk.context.tell(Notice("screen.back", url=url))
        _run_through_faults(desk)
    if problem := desk.loop.left_unsaved:
        context.preferring(desk.context.language).tell(problem)
    return problem is None


def _run_through_faults(desk: Desk) -> None:
    """A fault of ours switches the assistant off, not the desk."""
    while True:
        try:
            return desk.loop.run()
        except Exception as error:
            desk.context.tell(for_the_host(error))
            desk.sound.switch_off()
            timing.sleep(_BREATH_AFTER_A_FAULT_SECONDS)
