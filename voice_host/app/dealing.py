"""Giving the game its roles: a printed deck, or one that is dealt on a screen."""

from voice_host.app.context import Context
from voice_host.decks.store import DeckStore
from voice_host.errors import HostError
from voice_host.evening.changes import BeginDeal, EndDeal
from voice_host.messages.commands import LoadDeck
from voice_host.runtime.loop import Loop
from voice_host.runtime.requests import ChangeEvening, Tap


def use_deck(loop: Loop, deck: LoadDeck) -> None:
    reply = loop.ask(Tap(deck, loop.view.view.step, loop.view.revision))
    if not (reply.taken or reply.stale):  # Only a second click can be stale.
        raise HostError("desk.not_taken", reason=reply.reason or "")


def begin_deal(loop: Loop, context: Context, *, by_phone: bool) -> None:
    """The deck is stored like any other."""
    [deck] = DeckStore().deal(1, context.language)
    loop.ask(ChangeEvening(BeginDeal(deck.number, deck.deal, by_phone)))


def finish_deal(loop: Loop) -> None:
    """Once everyone has seen their card, the game takes the deck."""
    if (dealing := loop.view.evening.dealing) and dealing.seat is None:
        use_deck(loop, LoadDeck(dealing.deck, seen=True))
        loop.ask(ChangeEvening(EndDeal()))
