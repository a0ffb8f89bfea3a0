"""Dealing with no printer: one screen goes round the table, and shows each seat its card once."""

import random
from dataclasses import dataclass

from voice_host.engine.roles import SEATS, Deal, Role, Seat
from voice_host.errors import HostError
from voice_host.messages.view import DealingView


@dataclass(frozen=True)
class Dealing:
    """It is no deck and has no number, so it cannot be offered again or clash with one."""

    identity: str
    deal: Deal
    by_phone: bool
    seen: int = 0
    """How many seats have had their card on the screen. An answer that was lost is not that."""
    is_handed_back: bool = False
    """All have seen their cards, and the host has the screen again."""

    @classmethod
    def drawn(cls, chance: random.Random, *, by_phone: bool) -> "Dealing":
        deal = Deal(*chance.sample(SEATS, len(Deal._fields)))
        return cls(chance.randbytes(8).hex(), deal, by_phone)

    @property
    def seat(self) -> Seat | None:
        """Whose card is next."""
        return SEATS[self.seen] if self.seen < len(SEATS) else None

    def view(self, seating: tuple[str, ...]) -> DealingView:
        name = seating[self.seen] if self.seat else ""
        return DealingView(self.identity, self.seat, name, self.by_phone)

    def card(self, seat: Seat) -> Role:
        if seat != self.seat:
            raise HostError("desk.card_was_shown")
        return self.deal.role(seat)
