"""Whether a sound that goes on after its first command is a chain or a mended slip.

It is searched twice: for one command, as if nothing else could be said, and then for a breath.
So the larger grammar takes no odds from a command that a player talks over.
"""

from collections.abc import Callable
from dataclasses import replace

from voice_host.messages.breath import Breath, Saying, is_whole
from voice_host.recognizers.whisper.search import Effort, Findings, Odds, nats

_SURELY_ALONE_SHARE = 0.75
_BREATH_NATS, _MAY_BE_A_BREATH_NATS = -5.5, -7.0
_WIDEST_BEAM = 4
_STOPPED_SHORT_SHARE = 0.25
"""Whisper leaves out the end of a sentence far more often than it makes one up."""


def for_a_breath(effort: Effort) -> Effort:
    floor_nats = max(effort.floor_nats, _MAY_BE_A_BREATH_NATS - 1)
    return effort._replace(beam=min(effort.beam, _WIDEST_BEAM), floor_nats=floor_nats)


def findings_with_breaths(
    singles: Findings, search_on: Callable[[], Findings], is_one_voice: Callable[[], bool]
) -> Findings:
    if sum(odds.alone for odds in singles.values()) > _SURELY_ALONE_SHARE:
        return singles
    breaths = {each: _said(odds) for each, odds in search_on().items() if isinstance(each, Breath)}
    if not breaths:
        return singles
    best = max(breaths, key=breaths.__getitem__)
    alone = {each: odds.alone for each, odds in singles.items()}
    likeliest_alone = max((odds for each, odds in alone.items() if is_whole(each)), default=0)
    if nats(breaths[best]) < max(_MAY_BE_A_BREATH_NATS, nats(likeliest_alone)):
        return singles
    evidence = is_one_voice(), nats(breaths[best]) > _BREATH_NATS
    if all(evidence):
        rivals = {each: _STOPPED_SHORT_SHARE * odds for each, odds in alone.items()}
        return {each: Odds(*[odds] * 4) for each, odds in [*rivals.items(), *breaths.items()]}
    # The rest was faint, or in another voice.
    if best.is_mended:
        return {each: replace(odds, retracted=odds.begun) for each, odds in singles.items()}
    if any(evidence) and best.commands[0] in singles:
        return {_and_more(each): replace(odds, closed=odds.whole) for each, odds in singles.items()}
    return singles


def _said(odds: Odds) -> float:
    return odds.closed - odds.asked


def _and_more(saying: Saying) -> Saying:
    return saying if isinstance(saying, Breath) else Breath((saying, None))
