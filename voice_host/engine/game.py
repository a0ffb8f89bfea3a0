"""A whole game, secrets and all. An import contract lists who may hold one."""

from typing import NamedTuple

from voice_host.engine.roles import Deal, Role, Seat
from voice_host.engine.rules import Rules
from voice_host.engine.state import Table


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
    table: Table
    secrets: Secrets = Secrets()

    @property
    def rules(self) -> Rules:
        return self.table.rules

    def at(self, table: Table) -> "Game":
        return Game(table, self.secrets)
