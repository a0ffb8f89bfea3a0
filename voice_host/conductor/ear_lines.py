"""What the host's earpiece says of a secret entry."""

from dataclasses import replace
from typing import Literal

from voice_host.conductor.record import Record
from voice_host.conductor.views import check_answer
from voice_host.messages import commands as do
from voice_host.messages import cues
from voice_host.messages.commands import Command
from voice_host.messages.outputs import Cue, EarKey, EarLine, Mark

Whose = Literal["victim", "don", "sheriff"]
_REFUSALS: dict[str, EarKey] = {
    cues.refused("seat_is_out"): "is_out",
    cues.refused("no_check_now"): "not_now",
    cues.refused("no_such_night"): "no_such_night",
    cues.refused("one_role_each"): "one_role_each",
    cues.refused("roles_replace_deck"): "roles_replace_deck",
    cues.refused("deal_is_on"): "deal_is_on",
}


def with_words(mark: Mark, record: Record, command: Command) -> Mark:
    return replace(mark, in_ear=read_back(record, command) if mark.taken else _why(mark.reason))


def read_back(record: Record, entry: Command) -> tuple[EarLine, ...]:
    match entry:
        case do.CheckCommand(seat):
            whose: Whose = "don" if isinstance(entry, do.DonCheck) else "sheriff"
            answer = check_answer(record, entry)
            verdict: EarKey = "is_sheriff" if answer == "sheriff" else answer or "no_roles"
            return EarLine(whose), EarLine("seat", seat), EarLine(verdict)
        case do.Shot(seat):
            return EarLine("victim"), EarLine("seat", seat), EarLine("kept")
        case do.Miss():
            return EarLine("victim"), EarLine("miss"), EarLine("kept")
        case do.Undo():
            return EarLine("victim"), EarLine("taken_back")
    return (EarLine("roles"),)


def _why(reason: Cue | None) -> tuple[EarLine, ...]:
    if reason is None or reason.key not in _REFUSALS:
        return (EarLine("refused"),)
    seat = [EarLine("seat", reason.number)] if _REFUSALS[reason.key] == "is_out" else []
    return EarLine("refused"), *seat, EarLine(_REFUSALS[reason.key])
