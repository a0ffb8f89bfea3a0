"""What the host asks for, however it arrived: by voice, keyboard or remote."""

from collections.abc import Mapping
from dataclasses import dataclass, fields
from typing import Any, Literal

Question = Literal["count", "seat", "confirm", "night_result"]
Source = Literal["voice", "hand", "script"]
"""By hand is typed or tapped at a live table."""

SECRET = frozenset({"roles", "don_check", "sheriff_check"})
NEEDS_SEAT = frozenset(
    {"floor", "nominate", "withdraw", "foul", "unfoul", "remove", "forfeit", "shot"}
)
ANSWERS: Mapping[Question, frozenset[str]] = {
    "count": frozenset({"count", "lift"}),
    "seat": frozenset({"seat"}),
    "confirm": frozenset({"yes", "no"}),
    "night_result": frozenset({"shot", "miss", "seat"}),
}


@dataclass(frozen=True, slots=True)
class Command:
    name: str
    seat: int | None = None
    count: int | None = None
    number: int | None = None
    seats: tuple[int, ...] | None = None
    """A best move; or, for `roles`: the Don, the two mafia and the Sheriff."""
    team: str | None = None
    points: float | None = None
    about: str | None = None
    pace: str | None = None

    @property
    def secret(self) -> bool:
        return self.name in SECRET

    @property
    def lacks_seat(self) -> bool:
        return self.name in NEEDS_SEAT and self.seat is None

    @property
    def args(self) -> dict[str, Any]:
        values = {field.name: getattr(self, field.name) for field in fields(self)[1:]}
        return {
            name: list(value) if isinstance(value, tuple) else value
            for name, value in values.items()
            if value is not None
        }

    @property
    def numbers(self) -> frozenset[int]:
        """Every number that the host had to say."""
        spoken = (self.seat, self.count, self.number, *(self.seats or ()))
        return frozenset(number for number in spoken if number is not None)
