"""Dealing with no printer: one screen goes round the table, and shows each seat its card once."""

import threading
from dataclasses import dataclass, field
from typing import NamedTuple

from voice_host.app.running import RunningEvening
from voice_host.decks.dealing import Deck
from voice_host.decks.store import DeckStore
from voice_host.engine.roles import SEATS, Role, Seat
from voice_host.errors import HostError
from voice_host.messages.commands import LoadDeck
from voice_host.web.pairing import Pairing


@dataclass(frozen=True)
class Turn:
    deck: int
    seat: Seat | None
    """Whose card is next; None when all have seen theirs."""
    name: str
    by_phone: bool


class _Showing(NamedTuple):
    seat: Seat
    attempt: str


@dataclass
class _Round:
    deck: Deck
    names: tuple[str, ...]
    by_phone: bool
    shown: list[_Showing] = field(default_factory=list)

    @property
    def seat(self) -> Seat | None:
        return len(self.shown) + 1 if len(self.shown) < len(SEATS) else None


class Dealer:
    def __init__(self, running: RunningEvening) -> None:
        self.pairing = Pairing()
        """Of the phone that goes round."""
        self._running = running
        self._round: _Round | None = None
        self._lock = threading.Lock()

    def begin(self, *, by_phone: bool) -> None:
        """The deck is stored like any other. A second click finds the round already begun."""
        moment, names = self._running.with_evening(
            lambda evening: (evening.moment, evening.seating.roster.seating)
        )
        if moment != "before_game":
            raise HostError("desk.deal_before_a_game")
        with self._lock:
            if self._round is None:
                [deck] = DeckStore().deal(1, self._running.context.language)
                self.pairing.renew()
                self._round = _Round(deck, names, by_phone)

    def turn(self) -> Turn | None:
        if (dealt := self._round) is None:
            return None
        seat = dealt.seat
        return Turn(dealt.deck.number, seat, dealt.names[seat - 1] if seat else "", dealt.by_phone)

    def card(self, seat: Seat, attempt: str) -> Role:
        """Only the same `attempt` is answered twice: its first answer may have been lost."""
        with self._lock:
            if (dealt := self._round) is None:
                raise HostError("desk.not_dealing")
            if seat == dealt.seat:
                dealt.shown.append(_Showing(seat, attempt))
            if dealt.shown[-1:] != [_Showing(seat, attempt)]:
                raise HostError("desk.card_was_shown")
            return dealt.deck.deal.role(seat)

    def finish(self) -> None:
        """Once everyone has seen their card, the game takes the deck."""
        with self._lock:
            if self._round and self._round.seat is None:
                self._running.give(LoadDeck(self._round.deck.number, seen=True))
                self._end_round()

    def abandon(self) -> None:
        with self._lock:
            self._end_round()

    def _end_round(self) -> None:
        """Its cards have been seen, so the deck must never be offered as a fresh one."""
        dealt, self._round = self._round, None
        if dealt:
            DeckStore().mark_played(dealt.deck.number)
