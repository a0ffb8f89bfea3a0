"""From log-probabilities to a decision. docs/hearing.md tells how the thresholds were set."""

from dataclasses import replace
from typing import Literal, NamedTuple

from voice_host.messages.commands import NEEDS_SEAT, Command

Opening = Literal["wake_word", "button", "answer"]
"""Why a stretch of sound is taken to be meant for the assistant."""
Scores = dict[Command, float]

NEVER = -30.0
_PLAIN_LEAD, _LEAD = 3.0, 1.5
_FLOOR = -8.0


class Bar(NamedTuple):
    plain: float
    """Above this, one hearing is enough."""
    act: float
    ask: float


_ANSWER = Bar(plain=-2, act=-4, ask=-6)
# Every word costs some probability, and a short command is the easiest to imagine.
_LONG_COMMAND = Bar(plain=-3, act=-6, ask=-7)
_SHORT_COMMAND = Bar(plain=-2, act=-3.3, ask=-4)


class Verdict(NamedTuple):
    kind: Literal["talk", "unfinished", "doubtful", "sure"]
    """`unfinished`: it is addressed to the assistant, but holds no command so far."""
    command: Command | None = None
    close_call: Scores | None = None
    """The scores of a single hearing, if they need a second opinion."""


def is_close_call(scores: Scores, opening: Opening) -> bool:
    best, lead = _leader(scores, opening)
    return best is not None and (scores[best] < _bar(best, opening).plain or lead < _PLAIN_LEAD)


def averaged(first: Scores, second: Scores) -> Scores:
    return {
        command: sum(max(_FLOOR, scores.get(command, _FLOOR)) for scores in (first, second)) / 2
        for command in first | second
    }


def decide(scores: Scores, opening: Opening) -> Verdict:
    best, lead = _leader(scores, opening)
    if best is None:
        return Verdict("talk" if opening == "answer" else "unfinished")
    if scores[best] < _bar(best, opening).act:
        return Verdict("doubtful")
    if lead > _LEAD and not best.lacks_seat:
        return Verdict("sure", best)
    other_kind = max((s for other, s in scores.items() if other.name != best.name), default=NEVER)
    only_the_seat = best.name in NEEDS_SEAT and scores[best] - other_kind > _LEAD
    return Verdict("doubtful", replace(best, seat=None) if only_the_seat else None)


def _bar(command: Command, opening: Opening) -> Bar:
    if opening == "answer":
        return _ANSWER
    return (
        _LONG_COMMAND
        if command.numbers and command.name not in ("count", "seat")
        else _SHORT_COMMAND
    )


def _leader(scores: Scores, opening: Opening) -> tuple[Command | None, float]:
    """The likeliest command worth asking about, and its lead. Seatless ones come last."""
    worthy = [command for command in scores if scores[command] > _bar(command, opening).ask]
    complete = [c for c in worthy if not c.lacks_seat and scores[c] > _bar(c, opening).act]
    best = max(complete or worthy, key=lambda command: scores[command], default=None)
    if best is None:
        return None, 0
    rivals = (score for other, score in scores.items() if other != best and not other.lacks_seat)
    return best, scores[best] - max(rivals, default=NEVER)
