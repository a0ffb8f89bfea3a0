"""A whole game, secrets and all. An import contract lists who may hold one."""

from typing import NamedTuple

from voice_host.engine.roles import Deal, Role, Seat
from voice_host.engine.state import Rules, Table


class Check(NamedTuple):
    night: int
    by: Role
    seat: Seat


class Secrets(NamedTuple):
    deal: Deal | None = None
    checks: tuple[Check, ...] = ()
    deck: int | None = None
    """The deck that `deal` came from; None if the host entered the roles."""


class Game(NamedTuple):
    rules: Rules
    table: Table = Table()
    secrets: Secrets = Secrets()

    def at(self, table: Table) -> "Game":
        return Game(self.rules, table, self.secrets)
