"""Taps on a page count once, and only while they still do what their button said."""

from collections.abc import Sequence

from voice_host.conductor.record import Record
from voice_host.conductor.views import check_answer
from voice_host.engine.discipline import FOULS_TO_LEAVE, TECHNICAL_FOULS_TO_LEAVE
from voice_host.engine.state import DEBATE, SHOOTING_NIGHT, Table
from voice_host.messages import commands as do
from voice_host.messages.commands import Command
from voice_host.messages.events import Accepted
from voice_host.messages.outputs import Mark, Output, Refusal
from voice_host.messages.view import TapReply
from voice_host.phrases.narrator import Narrator
from voice_host.runtime.requests import Tap


class Taps:
    def __init__(self) -> None:
        self._last_taken: tuple[Command, int] | None = None

    def is_stale(self, tap: Tap, table: Table, revision: int) -> bool:
        """`revision` is the game's own, to compare with the one that the page was showing."""
        is_second_tap = self._last_taken == (tap.command, tap.revision)
        return is_second_tap or not _means_the_same(tap, table, revision)

    def reply(
        self, tap: Tap, record: Record, narrator: Narrator, outputs: Sequence[Output]
    ) -> TapReply:
        for output in outputs:
            if isinstance(output, Refusal | Mark) and output.reason:
                return TapReply(taken=False, reason=narrator.text([output.reason]))
        if any(isinstance(output, Accepted) for output in outputs):  # It makes a new revision.
            self._last_taken = tap.command, tap.revision
        return TapReply(taken=True, answer=check_answer(record, tap.command))


def _means_the_same(tap: Tap, table: Table, revision: int) -> bool:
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
