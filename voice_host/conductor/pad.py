"""What the keys of a number pad and of a clicker mean, in the terminal and on the desk.

On the pad, an entry is a seat and then whose it is: a key of that step's own, or Enter for the step
that is on. Nothing is entered before that second key, and to enter again replaces.
"""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from voice_host.conductor.conductor import Conductor
from voice_host.conductor.ear_lines import Whose, read_back
from voice_host.conductor.record import Record
from voice_host.engine.roles import SEATS, Role, Seat
from voice_host.engine.state import SHOOTING_NIGHT, Stage
from voice_host.messages import commands as do
from voice_host.messages.commands import Command
from voice_host.messages.outputs import EarLine
from voice_host.messages.signals import PadKey, TalkButton

_ENTER = ("c-m", "c-j")
_WHOSE: dict[str, Whose] = {"+": "victim", "/": "don", "*": "sheriff"}
_MISS = "-"
_SEATS = {str(seat): seat for seat in SEATS} | {"0": 10}
_FORWARD, _BACK = ("pagedown", "right"), ("pageup", "left")  # What presenters' clickers send.
_NUMLOCK_IS_OFF = ("end", "down", "home", "up", "insert")  # Its other digits look like a clicker.
_ON_THE_PAD = re.compile(r"[-+*/.,\d]*")
_TIMED_STEPS = SHOOTING_NIGHT - {Stage.NIGHT_RESULT}
_BEFORE: dict[Stage, Whose] = {Stage.DON: "victim", Stage.SHERIFF: "don", Stage.DAWN: "sheriff"}
"""Whose a seat is that was pressed before this step began. A check must never be the victim."""
_LATE_SECONDS = 2
_CHOICE_SECONDS = 5
_ONE_NUMBER_SECONDS, _ONE_ENTRY_SECONDS = 2, 20

Meaning = Command | TalkButton | tuple[EarLine, ...]
"""A command to give, the talk button, or only words for the earpiece."""


def is_from_the_pad(line: str) -> bool:
    return bool(_ON_THE_PAD.fullmatch(line))


def is_forgotten(seconds: float, next_key: str) -> bool:
    """Of digits that were pressed so long ago. A seat may wait for the end of the call."""
    begins_anew = len(next_key) == 1 and next_key not in (*_WHOSE, " ")
    return seconds > (_ONE_NUMBER_SECONDS if begins_anew else _ONE_ENTRY_SECONDS)


def signal_of(line: str, key: str, waited: float, *, at_night: bool) -> PadKey | TalkButton | None:
    """None if the key is ordinary typing. A `PadKey` with digits uses the line up."""
    if key in (*_FORWARD, *_BACK):
        return PadKey(key) if at_night else TalkButton()
    if at_night and key in _NUMLOCK_IS_OFF:
        return PadKey(key)
    ends_an_entry = key in _WHOSE or (at_night and key in _ENTER)
    return PadKey(key, line, waited) if ends_an_entry and is_from_the_pad(line) else None


@dataclass(frozen=True)
class _Choice:
    whose: Whose
    seat: Seat | None
    """None is a miss."""
    time: float


class Pad:
    def __init__(self, pick: Callable[[Sequence[Seat]], Seat]) -> None:
        """The clicker begins at a seat that `pick` draws, or its clicks could be counted."""
        self._pick = pick
        self._choice: _Choice | None = None

    def meaning(
        self, press: PadKey, conductor: Conductor, now: float, *, is_heard: bool
    ) -> Meaning:
        """`is_heard`: the earpiece works."""
        choice, self._choice = self._choice, None
        if choice and now - choice.time > _CHOICE_SECONDS:
            choice = None
        if press.key in (*_FORWARD, *_BACK):
            return self._click(press.key, choice, conductor, now) if is_heard else TalkButton()
        if press.key in _NUMLOCK_IS_OFF or (choice and not press.digits):
            return (EarLine("numlock"),)
        return _entered(press, conductor, now)

    def _click(self, key: str, choice: _Choice | None, conductor: Conductor, now: float) -> Meaning:
        if key in _BACK:
            return _command(choice.whose, choice.seat) if choice else TalkButton()
        if choice:
            ring = (*SEATS, None) if choice.whose == "victim" else SEATS
            seat = ring[(ring.index(choice.seat) + 1) % len(ring)]
            self._choice = _Choice(choice.whose, seat, now)
            return (EarLine("seat", seat) if seat else EarLine("miss"),)
        if conductor.paused or conductor.table.stage not in _TIMED_STEPS:
            return TalkButton()
        whose = _due(conductor, now) or "victim"  # It is named before anything is entered.
        self._choice = _Choice(whose, self._pick(SEATS), now)
        return EarLine(whose), EarLine("seat", self._choice.seat)


def _entered(press: PadKey, conductor: Conductor, now: float) -> Meaning:
    record, seat, is_miss = conductor.record, _SEATS.get(press.digits), press.digits == _MISS
    if seat and press.key in _ENTER and conductor.question == "seat":
        return do.BareSeat(seat)
    step_began = conductor.steps.late_words.step_began
    is_left_over = bool(press.digits) and now - press.waited < step_began
    due = _BEFORE.get(conductor.table.stage) if is_left_over else _due(conductor, now)
    whose = _WHOSE.get(press.key) or ("victim" if is_miss else due)
    if whose in (None, "victim") and conductor.table.stage not in SHOOTING_NIGHT:
        return (EarLine("not_now"),)
    if whose is None:
        return (EarLine("whose"),)
    if not press.digits:
        entry = _entry(record, whose)
        return read_back(record, entry) if entry else (EarLine(whose), EarLine("nothing"))
    return _command(whose, seat) if seat or (is_miss and whose == "victim") else (EarLine("again"),)


def _due(conductor: Conductor, now: float) -> Whose | None:
    """As one step gives way to the next, the earlier is meant if it still lacks its entry.

    A victim is announced unasked, so nothing is taken for one while it may be a check.
    """
    record, steps = conductor.record, conductor.steps
    match conductor.table.stage:
        case Stage.CALL:
            return "victim"
        case Stage.DON:
            is_late = not (steps.announced or _entry(record, "don") or record.early_result)
            return "victim" if is_late else "don"
        case Stage.SHERIFF:
            check = record.setup.timers.check
            passed = check - (steps.seconds_left(now) or 0)
            is_late = passed < min(_LATE_SECONDS, check / 2) and not _entry(record, "sheriff")
            return "don" if is_late and _is_awaited(record, "don") else "sheriff"
        case Stage.DAWN if record.early_result or _is_awaited(record, "sheriff"):
            return "sheriff"
        case Stage.NIGHT_RESULT if not record.early_result:
            return "victim"
    return None


def _is_awaited(record: Record, whose: Whose) -> bool:
    deal = record.game.secrets.deal
    is_out = deal and (deal.don if whose == "don" else deal.sheriff) not in record.game.table.alive
    return not (is_out or _entry(record, whose))


def _entry(record: Record, whose: Whose) -> Command | None:
    """For the latest shooting night."""
    if whose == "victim":
        return record.early_result
    table, checks = record.game.table, record.game.secrets.checks
    night = table.day if table.stage in SHOOTING_NIGHT else len(table.shots)
    seats = [each.seat for each in checks if (each.night, each.by) == (night, Role(whose))]
    return _command(whose, seats[-1]) if seats else None


def _command(whose: Whose, seat: Seat | None) -> Command:
    if seat is None:
        return do.Miss()
    if whose == "victim":
        return do.Shot(seat)
    return do.DonCheck(seat) if whose == "don" else do.SheriffCheck(seat)
