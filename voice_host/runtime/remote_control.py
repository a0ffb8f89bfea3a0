"""What the game does for the host's remote: taps that count once, and looks at the secrets."""

from typing import Any

from voice_host.conductor.conductor import Conductor
from voice_host.engine.roles import SEATS, Role, Team
from voice_host.messages.commands import Command
from voice_host.messages.signals import Tapped

_GOOD_AT_ANY_STEP = frozenset(
    {"foul", "unfoul", "remove", "forfeit", "pause", "resume", "roles", "bonus"}
)


class Taps:
    def __init__(self) -> None:
        self._last: tuple[Command, int] | None = None

    def is_fresh(self, tap: Tapped, step: int) -> bool:
        """Not a second tap on the same picture, nor one meant for a step that has passed."""
        repeated = self._last == (tap.command, tap.revision) and not tap.command.secret
        self._last = tap.command, tap.revision
        return not repeated and (tap.step == step or tap.command.name in _GOOD_AT_ANY_STEP)


def roles(conductor: Conductor) -> dict[str, Any]:
    deal = conductor.record.game.secrets.deal
    return {"roles": [deal.role(seat) for seat in SEATS] if deal else None}


def check_answer(conductor: Conductor, command: Command) -> str | None:
    deal = conductor.record.game.secrets.deal
    if deal is None or command.seat is None or not command.secret:
        return None
    role = deal.role(command.seat)
    if command.name == "don_check":
        return "sheriff" if role is Role.SHERIFF else "not_sheriff"
    return "black" if role.team is Team.BLACK else "red"
