"""Giving the game a printed deck."""

from voice_host.errors import HostError
from voice_host.messages.commands import LoadDeck
from voice_host.runtime.loop import Loop
from voice_host.runtime.requests import Tap


def use_deck(loop: Loop, deck: LoadDeck) -> None:
    reply = loop.ask(Tap(deck, loop.view.view.step, loop.view.revision))
    if not (reply.taken or reply.stale):  # Only a second click can be stale.
        raise HostError("desk.not_taken", reason=reply.reason or "")
