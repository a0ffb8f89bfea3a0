"""The stored decks, as a game sees them."""

from voice_host.conductor.setup import KnownDeck
from voice_host.decks.store import DeckStore
from voice_host.errors import HostError, Tell


def known_deck(number: int) -> KnownDeck | None:
    deck = DeckStore().find(number)
    return KnownDeck(deck.deal, deck.played) if deck else None


class DecksBeforeGame:
    """Each deck as it was before this game, which marks one as played the moment it is taken."""

    def __init__(self, tell: Tell) -> None:
        self._tell = tell
        self._found: dict[int, KnownDeck] = {}

    def find(self, number: int) -> KnownDeck | None:
        try:
            if number not in self._found and (deck := known_deck(number)):
                self._found[number] = deck
        except HostError as problem:
            self._tell(problem)
        return self._found.get(number)
