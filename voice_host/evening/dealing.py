"""Dealing with no printer: one screen goes round the table, and shows each seat its card once."""

from voice_host.engine.roles import SEATS, Role, Seat
from voice_host.errors import HostError
from voice_host.evening.changes import BeginDeal
from voice_host.messages.view import DealingView


class Dealing:
    def __init__(self, begun: BeginDeal) -> None:
        self._begun = begun
        self._attempts: list[str] = []
        """By seat: the hold that each card was shown to."""

    def view(self, seating: tuple[str, ...]) -> DealingView:
        seat = self._next_seat
        name = seating[seat - 1] if seat else ""
        return DealingView(self._begun.deck, seat, name, self._begun.by_phone)

    def card(self, seat: Seat, attempt: str) -> Role:
        """Only the same `attempt` is answered twice: its first answer may have been lost."""
        if seat == self._next_seat:
            self._attempts.append(attempt)
        if seat != len(self._attempts) or self._attempts[-1:] != [attempt]:
            raise HostError("desk.card_was_shown")
        return self._begun.deal.role(seat)

    @property
    def _next_seat(self) -> Seat | None:
        return len(self._attempts) + 1 if len(self._attempts) < len(SEATS) else None
