"""A beam search that follows only the phrases, and adds up the odds of each meaning.

The odds are Whisper's own, shared with every other text it could write, so ordinary talk
leaves next to nothing for any command.
"""

import math
from collections import defaultdict
from dataclasses import dataclass, replace

import numpy as np

from voice_host.audio.samples import Samples
from voice_host.messages.breath import Saying, is_whole
from voice_host.phrases.lexicon import plain
from voice_host.recognizers.whisper import tuning
from voice_host.recognizers.whisper.model import TextTree, Tokens
from voice_host.recognizers.whisper.spelling import Position, Spelling
from voice_host.recognizers.whisper.tuning import Effort

_MOST_TOKENS = 64
_MOST_MARKS = 2
_MOST_NEXT_TOKENS = 400


@dataclass
class Odds:
    """For one command, each a part of the one before."""

    begun: float = 0.0
    """That the sound begins with it."""
    whole: float = 0.0
    """That, too, its last word is not the beginning of something longer."""
    closed: float = 0.0
    """That, too, the sentence ends there."""
    alone: float = 0.0
    """That, too, nothing follows."""
    asked: float = 0.0
    """That, too, it is a question."""
    retracted: float = 0.0
    """Apart from these: that the next word takes it back."""


Findings = dict[Saying, Odds]


@dataclass(frozen=True)
class _Text:
    tokens: Tokens
    position: Position
    lean: Position | None
    """Its position in the phrases that have no asides."""
    odds: float
    marks: str = ""
    """Punctuation marks since the last letter."""


class Search:
    def __init__(self, tree: TextTree, spelling: Spelling, effort: Effort) -> None:
        self._tree = tree
        self._spelling = spelling
        self._effort = effort
        self._findings: Findings = defaultdict(Odds)
        self._prompt_length = 0

    def run(self, prompt: Tokens, phrases: Position, lean_phrases: Position) -> Findings:
        self._prompt_length = len(prompt)
        live = [_Text(prompt, phrases, lean_phrases, 1.0)]
        for _ in range(_MOST_TOKENS):
            odds = self._tree.odds_after([text.tokens for text in live], self._endings(live[0]))
            longer: dict[tuple[Position, str], _Text] = {}
            for text, following in zip(live, odds, strict=True):
                for each in self._follow(text, following):
                    _merge(longer, each)
            if not (live := self._best(list(longer.values()))):
                break
        return dict(self._findings)

    def _follow(self, text: _Text, following: Samples) -> list[_Text]:
        """Count the text as far as it goes, and return its likely continuations."""
        known = self._commands(text)
        longer = self._continuations(text, following)
        if known:
            self._count_ending(text, following, longer)
        onward = []
        for each in longer:
            reached = self._commands(each) - known
            for command in reached:
                self._findings[command].begun += each.odds
            if self._effort.to_the_end or not reached:
                onward.append(each)
        return onward

    def _continuations(self, text: _Text, following: Samples) -> list[_Text]:
        """Whisper's likely tokens are tried on the phrases, so a larger grammar costs no more."""
        spelling, floor = self._spelling, math.exp(self._effort.floor_nats) / text.odds
        likely = np.flatnonzero(following[: spelling.end] > floor)
        found = []
        for token in likely[np.argsort(-following[likely])][:_MOST_NEXT_TOKENS].tolist():
            tokens, odds = (*text.tokens, token), text.odds * float(following[token])
            if (mark := spelling.marks.get(token)) and len(text.marks) < _MOST_MARKS:
                position, lean = text.position.at_a_mark(), text.lean and text.lean.at_a_mark()
                found.append(_Text(tokens, position, lean, odds, text.marks + mark))
            if onward := spelling.after(text.position, token):
                lean = text.lean and spelling.after(text.lean, token)
                found.append(_Text(tokens, onward, lean, odds))
        return found

    def _count_ending(self, text: _Text, following: Samples, longer: list[_Text]) -> None:
        spelling = self._spelling
        any_word = text.odds * float(following[: spelling.end].sum(where=spelling.starts_word))
        in_a_phrase = sum(each.odds for each in longer if spelling.starts_word[each.tokens[-1]])
        other_words = max(0.0, any_word - in_a_phrase)
        nothing = text.odds * float(following[spelling.end])
        retractions = spelling.retractions - {each.tokens[-1] for each in longer}
        retracted = text.odds * float(following[list(retractions)].sum())
        lean = spelling.sayings(text.lean.places) if text.lean else set()
        for command in self._commands(text):
            # In noise, «снять фол» may pass for «так, фол». So doubt counts twice with an aside.
            trust = 1 if command in lean else text.odds
            odds = self._findings[command]
            odds.whole += trust * (
                nothing + other_words * (1 if text.marks else tuning.RUN_ON_SHARE)
            )
            odds.closed += trust * (nothing + other_words * bool(text.marks.strip(",")))
            odds.alone += trust * nothing
            odds.asked += trust * nothing * ("?" in text.marks)
            odds.retracted += trust * retracted

    def _commands(self, text: _Text) -> set[Saying]:
        commands = self._spelling.sayings(text.position.places)
        written = self._spelling.written(text.tokens[self._prompt_length :])
        return {each for each in commands if self._spelling.may_mean(written, each)}

    def _best(self, texts: list[_Text]) -> list[_Text]:
        best = sorted(texts, key=lambda text: -text.odds)[: self._effort.beam]
        finished = [odds.whole for each, odds in self._findings.items() if is_whole(each)]
        leader = max([*finished, *(text.odds for text in best)], default=0)
        return [text for text in best if text.odds > leader * math.exp(-self._effort.spread_nats)]

    def _endings(self, text: _Text) -> list[Tokens]:
        if text.marks or not self._commands(text):
            return []
        return [(*text.tokens, mark) for mark in (self._spelling.full_stop, self._spelling.comma)]


def free_words(tree: TextTree, spelling: Spelling, prompt: Tokens, most_tokens: int) -> list[str]:
    """What Whisper would write if left to itself."""
    *_, text = tree.likeliest_texts(prompt, spelling.end, most_tokens)
    return plain(spelling.written(text[len(prompt) :])).split()


def _merge(texts: dict[tuple[Position, str], _Text], new: _Text) -> None:
    """Spellings of the same words pool their odds, and go on as the likelier one."""
    key = new.position, new.marks
    if old := texts.get(key):
        new = replace(max(old, new, key=lambda text: text.odds), odds=old.odds + new.odds)
    texts[key] = new


def nats(odds: float) -> float:
    return math.log(max(odds, 1e-13))
