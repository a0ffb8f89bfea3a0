"""Whether a sound that goes on after its first command is a chain or a mended slip.

It is searched twice: for one command, as if nothing else could be said, and then for a breath.
So the larger grammar takes no odds from a command that a player talks over.
"""

from collections.abc import Callable
from dataclasses import replace
from typing import Literal, NamedTuple

from voice_host.messages.breath import Breath, Saying, is_whole
from voice_host.recognizers.whisper import tuning
from voice_host.recognizers.whisper.search import Findings, Odds, nats
from voice_host.recognizers.whisper.tuning import Effort

Ending = Literal["slip_word", "number"] | None
"""The last word that Whisper would write if left to itself."""


class Evidence(NamedTuple):
    """Each takes time, and is asked for only if need be."""

    search: Callable[[], Findings]
    is_one_voice: Callable[[], bool]
    ending: Callable[[], Ending]


def for_a_breath(effort: Effort) -> Effort:
    floor_nats = max(effort.floor_nats, tuning.MAY_BE_A_BREATH_NATS - 1)
    return effort._replace(beam=min(effort.beam, tuning.WIDEST_BREATH_BEAM), floor_nats=floor_nats)


def with_breaths(singles: Findings, evidence: Evidence) -> Findings:
    if sum(odds.alone for odds in singles.values()) > tuning.SURELY_ALONE_SHARE:
        return singles
    breaths = {each: odds for each, odds in evidence.search().items() if isinstance(each, Breath)}
    whole = [odds for each, odds in singles.items() if is_whole(each)]
    alone = max((odds.alone for odds in whole), default=0)
    best = max(breaths, key=lambda each: breaths[each].closed, default=None)
    score = nats(breaths[best].closed if best else 0)
    least = tuning.SEATLESS_BREATH_NATS if best and best.lacks_seat else tuning.MAY_BE_A_BREATH_NATS
    if best is None or score < max(least, nats(alone)):
        return _taken_back(singles) if _ends_in_a_slip(whole, evidence) else singles
    if not best.is_mended and sum(odds.retracted for odds in whole) > breaths[best].closed:
        return singles
    signs = evidence.is_one_voice(), score > tuning.BREATH_NATS
    if all(signs):
        rivals = {
            each: Odds(*[tuning.STOPPED_SHORT_SHARE * it.alone] * 4) for each, it in singles.items()
        }
        ended = (
            (each, replace(it, begun=it.closed, whole=it.closed)) for each, it in breaths.items()
        )
        return dict([*rivals.items(), *ended])
    # The rest was faint, or in another voice.
    if best.is_mended:
        return _taken_back(singles)
    if any(signs) and best.commands[0] in singles:
        return {_and_more(each): replace(odds, closed=odds.whole) for each, odds in singles.items()}
    return singles


def _ends_in_a_slip(commands: list[Odds], evidence: Evidence) -> bool:
    """It is about to be mended, or the "oops" in "foul three, oops, four" was misheard."""
    best = max(commands, key=lambda odds: odds.begun, default=Odds())
    if best.alone >= tuning.SURELY_FOLLOWED_SHARE * best.begun or not evidence.is_one_voice():
        return False
    would_be_taken = best.alone < tuning.SURELY_FOLLOWED_SHARE * best.closed
    return evidence.ending() in (("slip_word", "number") if would_be_taken else ("slip_word",))


def _taken_back(singles: Findings) -> Findings:
    return {each: replace(odds, retracted=odds.begun) for each, odds in singles.items()}


def _and_more(saying: Saying) -> Saying:
    return saying if isinstance(saying, Breath) else Breath((saying, None))
