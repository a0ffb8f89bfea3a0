"""Seats, roles and teams."""

from enum import StrEnum
from typing import NamedTuple

Seat = int
Seats = tuple[Seat, ...]
SEATS: Seats = tuple(range(1, 11))


class Team(StrEnum):
    RED = "red"
    BLACK = "black"

    @property
    def rival(self) -> "Team":
        return Team.BLACK if self is Team.RED else Team.RED


class Role(StrEnum):
    CITIZEN = "citizen"
    SHERIFF = "sheriff"
    MAFIA = "mafia"
    DON = "don"

    @property
    def team(self) -> Team:
        return Team.BLACK if self in (Role.MAFIA, Role.DON) else Team.RED


class Deal(NamedTuple):
    """Who holds the four special roles. Everyone else is a citizen."""

    don: Seat
    first_mafia: Seat
    second_mafia: Seat
    sheriff: Seat

    @property
    def black(self) -> Seats:
        return self.don, self.first_mafia, self.second_mafia

    @property
    def is_valid(self) -> bool:
        return len(set(self) & set(SEATS)) == len(self)

    def role(self, seat: Seat) -> Role:
        if seat == self.sheriff:
            return Role.SHERIFF
        if seat == self.don:
            return Role.DON
        return Role.MAFIA if seat in self.black else Role.CITIZEN
