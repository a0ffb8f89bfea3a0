"""What the game does for the host's remote: taps that count once, and looks at the secrets."""

from collections.abc import Callable

from voice_host.club.changes import Swap
from voice_host.conductor.conductor import Conductor
from voice_host.engine.discipline import FOULS_TO_LEAVE, TECHNICAL_FOULS_TO_LEAVE
from voice_host.engine.roles import SEATS, Role, Seat, Team
from voice_host.engine.state import DEBATE, SHOOTING_NIGHT, Table
from voice_host.errors import HostError
from voice_host.messages import commands as do
from voice_host.messages.commands import Command, Source
from voice_host.messages.events import Accepted
from voice_host.messages.outputs import Mark, Output, Refusal
from voice_host.messages.signals import Tapped
from voice_host.messages.view import CheckAnswer, TapReply
from voice_host.phrases.language import notices
from voice_host.phrases.narrator import Narrator
from voice_host.runtime.evening import Evening

Give = Callable[[Command, Source], list[Output]]


class RemoteControl:
    def __init__(self, give: Give, narrator: Narrator) -> None:
        self._give = give
        self._narrator = narrator
        self._last_taken: tuple[Command, int] | None = None

    def tap(self, tap: Tapped, conductor: Conductor, revision: int) -> TapReply:
        """`revision` is the game's own, to compare with the one that the page was showing."""
        is_second_tap = self._last_taken == (tap.command, tap.revision)
        if is_second_tap or not _means_the_same(tap, conductor.table, revision):
            return TapReply(taken=False, stale=True)
        outputs = self._give(tap.command, "remote")
        for output in outputs:
            if isinstance(output, Refusal | Mark) and output.reason:
                return TapReply(taken=False, reason=self._narrator.text([output.reason]))
        if any(isinstance(output, Accepted) for output in outputs):  # It makes a new revision.
            self._last_taken = tap.command, tap.revision
        return TapReply(taken=True, answer=_check_answer(conductor, tap.command))

    def reseat(self, seat: Seat, other: Seat | str, evening: Evening) -> TapReply:
        if evening.moment != "before_game":
            return TapReply(taken=False, stale=True)
        try:
            evening.change(Swap(f"#{seat}", other if isinstance(other, str) else f"#{other}"))
        except HostError as problem:
            return TapReply(taken=False, reason=notices(evening.language).explain(problem))
        return TapReply(taken=True)

    def peek(self, conductor: Conductor) -> list[Role] | None:
        deal = conductor.record.game.secrets.deal
        return [deal.role(seat) for seat in SEATS] if deal else None


def _means_the_same(tap: Tapped, table: Table, revision: int) -> bool:
    """Whether the tap still does what its button said, though the game may have moved on."""
    match tap.command:
        case do.Undo() | do.Redo() if tap.revision != revision:
            return False
        case do.Foul(int(seat)) if tap.revision != revision:
            return table.fouls_of(seat) + 1 < FOULS_TO_LEAVE  # Or the page would have asked first.
        case do.TechnicalFoul(int(seat)) if tap.revision != revision:
            return table.technical_fouls_of(seat) + 1 < TECHNICAL_FOULS_TO_LEAVE
        case do.Nominate(by=int()) if table.stage in DEBATE:
            return True
        case do.DonCheck(night=int()) | do.SheriffCheck(night=int()):
            return True
        case do.Shot() | do.Miss() if table.stage in SHOOTING_NIGHT:
            return table.step - tap.step < len(SHOOTING_NIGHT)
    return tap.command.any_step or tap.step == table.step


def _check_answer(conductor: Conductor, command: Command) -> CheckAnswer | None:
    deal = conductor.record.game.secrets.deal
    if deal is None or not isinstance(command, do.CheckCommand):
        return None
    role = deal.role(command.seat)
    if isinstance(command, do.DonCheck):
        return "sheriff" if role is Role.SHERIFF else "not_sheriff"
    return "black" if role.team is Team.BLACK else "red"
