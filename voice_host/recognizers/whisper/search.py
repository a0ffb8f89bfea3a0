"""A beam search that follows only the phrases, and adds up the odds of each meaning.

The odds are Whisper's own, shared with every other text it could write, so ordinary talk
leaves next to nothing for any command.
"""

import math
from collections import defaultdict
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from voice_host.audio.samples import Samples
from voice_host.messages.commands import Command
from voice_host.recognizers.whisper.model import TextTree
from voice_host.recognizers.whisper.spelling import Progress, Spelling

WAKE = Command("wake")
_MOST_TOKENS = 32
_MOST_MARKS = 2
_RUN_ON = 0.02  # A phrase that runs straight into another word is probably part of a sentence.


class Effort(NamedTuple):
    beam: int
    floor: float
    """Give up on a text below this log-probability."""
    spread: float
    """And on one this far behind the best."""
    to_the_end: bool = True
    """False if it is enough to know how the sound begins."""


class Findings(NamedTuple):
    """Log-probabilities for each command."""

    begun: dict[Command, float]
    """That the sound begins with it."""
    whole: dict[Command, float]
    """That, too, its last word is not the beginning of something longer."""
    closed: dict[Command, float]
    """That, too, the sentence ends there."""


@dataclass
class _Text:
    parent: int
    token: int
    progress: Progress
    odds: float
    marks: str = ""
    """Punctuation marks since the last letter."""


def search(
    tree: TextTree, spelling: Spelling, hint: str, start: Progress, effort: Effort
) -> Findings:
    node, first = tree.begin(spelling.opening(hint))
    live = [(node, _Text(node, 0, start, 1.0, marks="."), first)]
    whole: dict[Command, float] = defaultdict(float)
    begun: dict[Command, float] = defaultdict(float)
    closed: dict[Command, float] = defaultdict(float)
    for _ in range(_MOST_TOKENS):
        longer: dict[tuple[Progress, str], _Text] = {}
        for node, text, following in live:
            known = spelling.steps(text.progress).commands
            for command in known:
                stops, closes = _endings(text, following, spelling)
                whole[command] += text.odds * stops
                closed[command] += text.odds * closes
            for each in _extensions(node, text, following, spelling, math.exp(effort.floor)):
                reached = spelling.steps(each.progress).commands - known
                for command in reached:
                    begun[command] += each.odds
                if effort.to_the_end or not reached:
                    _merge(longer, each)
        finished = [odds for c, odds in whole.items() if c != WAKE and not c.lacks_seat]
        best = sorted(longer.values(), key=lambda text: -text.odds)[: effort.beam]
        leader = max([*finished, *(text.odds for text in best)], default=0)
        best = [text for text in best if text.odds > leader * math.exp(-effort.spread)]
        if not best:
            break
        nodes, odds = tree.grow([text.parent for text in best], [text.token for text in best])
        live = list(zip(nodes, best, odds, strict=True))
    return Findings(*map(_logarithms, (begun, whole, closed)))


def _extensions(
    node: int, text: _Text, following: Samples, spelling: Spelling, floor: float
) -> list[_Text]:
    def likely(odds: Samples) -> list[int]:
        return [int(n) for n in np.flatnonzero(odds > max(floor, 1e-4 * odds.max(initial=0)))]

    steps = spelling.steps(text.progress)
    odds = text.odds * following[steps.tokens]
    found = [_Text(node, steps.tokens[n], steps.targets[n], float(odds[n])) for n in likely(odds)]
    if len(text.marks) < _MOST_MARKS:
        odds, after = text.odds * following[spelling.punctuation], Progress(text.progress.places)
        for n in likely(odds):
            token = spelling.punctuation[n]
            mark = "." if token in spelling.full_stops else ","
            found.append(_Text(node, token, after, float(odds[n]), text.marks + mark))
    return found


def _merge(texts: dict[tuple[Progress, str], _Text], new: _Text) -> None:
    """Spellings of the same words pool their odds, and go on as the likelier one."""
    key = new.progress, new.marks
    if old := texts.get(key):
        total = old.odds + new.odds
        new = max(old, new, key=lambda text: text.odds)
        new.odds = total
    texts[key] = new


def _endings(text: _Text, following: Samples, spelling: Spelling) -> tuple[float, float]:
    """The odds that the phrase stops here, and that the sentence does."""
    onward = following[spelling.steps(text.progress).tokens].sum()
    other_words = max(0.0, float(following[spelling.word_starts].sum() - onward))
    nothing = float(following[spelling.end])
    stops = nothing + other_words * (1 if text.marks else _RUN_ON)
    return stops, nothing + other_words * ("." in text.marks)


def _logarithms(odds: dict[Command, float]) -> dict[Command, float]:
    return {command: math.log(each) for command, each in odds.items() if each > 0}
