"""What one stretch of sound says, and whether that is sure enough to act on."""

import os
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Literal, NamedTuple

from voice_host.audio.samples import HEARING_RATE, Samples, levelled, resample
from voice_host.messages.commands import NEEDS_SEAT, Command, Question
from voice_host.phrases.lexicon import lexicon
from voice_host.phrases.spoken import spoken_answers, spoken_commands
from voice_host.recognizers.whisper.model import Model
from voice_host.recognizers.whisper.search import WAKE, Effort, Findings, search
from voice_host.recognizers.whisper.spelling import Progress, Spelling

Opening = Literal["wake_word", "button", "answer"]
"""Why a stretch of sound is taken to be meant for the assistant."""

_LEVEL = 0.08
_NEVER = -30.0
_SPOTTING = Effort(beam=4, floor=-7, spread=4, to_the_end=False)
_JUDGING = Effort(beam=8, floor=-12, spread=6)


class Bar(NamedTuple):
    """Log-probabilities that a command must reach. docs/hearing.md tells how they were set."""

    plain: float
    """Above this, one hearing is enough."""
    act: float
    ask: float


_BARS = {
    "answer": Bar(plain=-2, act=-4, ask=-6),
    "wake_word": Bar(plain=-3, act=-6, ask=-8),
    "button": Bar(plain=-2.5, act=-5, ask=-10),
}
_PLAIN_LEAD, _LEAD = 3.0, 1.5
_WAKE_WORD_CONFIRMED = -5.0
_PHRASE_ENDS = -2.5


class Verdict(NamedTuple):
    kind: Literal["talk", "unfinished", "doubtful", "sure"]
    """`unfinished`: the wake word is there, but no command after it so far."""
    command: Command | None = None


class Judge:
    def __init__(self, tiny: Path, small: Path, language: str, wake_word: str) -> None:
        self._spotter = Model(tiny, threads=1)
        self._model = Model(small, threads=min(4, os.cpu_count() or 1))
        self._words = lexicon(language)
        self._wake_word = wake_word
        self._spelling = Spelling(small / "tokenizer.json", language, self._words)
        self._wake_alone = self._spelling.start([(WAKE.name, (wake_word,))])
        self._phrases = cache(self._phrases_for)

    def wake_score(self, samples: Samples) -> float:
        """The cheap stage: the log-probability that the sound begins with the wake word."""
        tree = self._spotter.hear(levelled(samples, HEARING_RATE, _LEVEL), 2)
        hint = f"{self._wake_word.capitalize()}."
        return search(tree, self._spelling, hint, self._wake_alone, _SPOTTING).begun.get(
            WAKE, _NEVER
        )

    def verdict(self, samples: Samples, opening: Opening, question: Question | None) -> Verdict:
        bar = _BARS[opening]
        findings = self._findings(samples, opening, question)
        if opening == "wake_word" and findings.begun.get(WAKE, _NEVER) < _WAKE_WORD_CONFIRMED:
            return Verdict("talk")
        scores = _scores(findings, opening)
        best, score, lead = _leader(scores, bar)
        if best and score > bar.ask and (score < bar.plain or lead < _PLAIN_LEAD):
            # A close call is heard again, slowed down: the two hearings seldom err alike.
            slower = resample(samples, HEARING_RATE * 0.9, HEARING_RATE)
            again = _scores(self._findings(slower, opening, question), opening)
            floor = _JUDGING.floor
            scores = {c: (scores.get(c, floor) + again.get(c, floor)) / 2 for c in scores | again}
            best, score, lead = _leader(scores, bar)
        return _decided(scores, opening)

    def _findings(self, samples: Samples, opening: Opening, question: Question | None) -> Findings:
        hint = self._words.hints[question if question and opening == "answer" else "command"]
        if opening == "wake_word":
            hint = f"{self._wake_word.capitalize()}. {hint}"
        # Whisper needs some silence after speech to see that it has ended.
        seconds = max(4, len(samples) / HEARING_RATE + 1.2)
        tree = self._model.hear(levelled(samples, HEARING_RATE, _LEVEL), seconds)
        return search(tree, self._spelling, hint, self._phrases(opening, question), _JUDGING)

    def _phrases_for(self, opening: Opening, question: Question | None) -> Progress:
        if opening == "answer" and question:
            return self._spelling.start(spoken_answers(self._words, question))
        bare = list(spoken_commands(self._words, question))
        woken = [(name, (self._wake_word, *pattern)) for name, pattern in [(WAKE.name, ()), *bare]]
        return self._spelling.start(woken + bare if opening == "button" else woken)


def _scores(findings: Findings, opening: Opening) -> dict[Command, float]:
    """After the wake word, a phrase counts only if the sentence ends with it."""
    return {
        command: score
        for command, score in findings.whole.items()
        if command != WAKE
        and (opening != "wake_word" or score - findings.begun[command] > _PHRASE_ENDS)
    }


def _leader(scores: dict[Command, float], bar: Bar) -> tuple[Command | None, float, float]:
    """The likeliest command, its score and its lead. A seatless one only wins by default."""
    complete = {command: score for command, score in scores.items() if not command.lacks_seat}
    field = complete if max(complete.values(), default=_NEVER) > bar.act else scores
    ranked = sorted(field, key=lambda command: -field[command])
    if not ranked:
        return None, _NEVER, 0
    rival = field[ranked[1]] if ranked[1:] else _NEVER
    return ranked[0], field[ranked[0]], field[ranked[0]] - rival


def _decided(scores: dict[Command, float], opening: Opening) -> Verdict:
    bar = _BARS[opening]
    best, score, lead = _leader(scores, bar)
    if best is None or score < bar.ask:
        return Verdict("talk" if opening == "answer" else "unfinished")
    if score > bar.act and lead > _LEAD and not best.lacks_seat:
        return Verdict("sure", best)
    other_kind = max(
        (s for command, s in scores.items() if command.name != best.name), default=_NEVER
    )
    only_the_seat = best.name in NEEDS_SEAT and score > bar.act and score - other_kind > _LEAD
    return Verdict("doubtful", replace(best, seat=None) if only_the_seat else None)
