"""What one stretch of sound says."""

import os
from functools import cache
from pathlib import Path

from voice_host.audio.pitch import pitch
from voice_host.audio.samples import HEARING_RATE, Samples, levelled, loudness, resample, trimmed
from voice_host.messages.commands import Question
from voice_host.phrases.lexicon import lexicon
from voice_host.phrases.spoken import spoken_answers, spoken_commands
from voice_host.recognizers.whisper.model import Model
from voice_host.recognizers.whisper.search import WAKE, Effort, Findings, search
from voice_host.recognizers.whisper.spelling import Progress, Spelling
from voice_host.recognizers.whisper.verdicts import (
    NEVER,
    Opening,
    Scores,
    Verdict,
    averaged,
    decide,
    is_close_call,
)

_LEVEL = 0.08
_SPOTTING = Effort(beam=3, floor=-5.5, spread=3, to_the_end=False)
_COMMANDS = Effort(beam=6, floor=-10, spread=4.5)
_ANSWERS = Effort(beam=8, floor=-12, spread=6)  # One short word gives less to go by.
_WAKE_WORD_CONFIRMED = -3.0
_PHRASE_ENDS, _SENTENCE_ENDS = -2.5, -1.6
_OTHER_PITCH, _OTHER_LOUDNESS = 1.45, 0.35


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
            WAKE, NEVER
        )

    def verdict(
        self,
        samples: Samples,
        opening: Opening,
        question: Question | None,
        *,
        closely: bool = False,
    ) -> Verdict:
        """A close call is left doubtful, unless it is to be heard `closely`."""
        findings = self._findings(samples, opening, question)
        if opening == "wake_word" and findings.begun.get(WAKE, NEVER) < _WAKE_WORD_CONFIRMED:
            return Verdict("talk")
        scores = _scores(findings, samples, opening)
        if not is_close_call(scores, opening):
            return decide(scores, opening)
        if closely:
            return self.second_opinion(samples, opening, question, scores)
        return Verdict("doubtful", close_call=scores)

    def second_opinion(
        self, samples: Samples, opening: Opening, question: Question | None, first: Scores
    ) -> Verdict:
        """Heard again, slowed down: the two hearings seldom err alike."""
        slower = resample(samples, HEARING_RATE * 0.9, HEARING_RATE)
        again = _scores(self._findings(slower, opening, question), samples, opening)
        return decide(averaged(first, again), opening)

    def _findings(self, samples: Samples, opening: Opening, question: Question | None) -> Findings:
        hint = self._words.hints[question if question and opening == "answer" else "command"]
        hint = hint.format(wake_word=self._wake_word.capitalize())
        # Whisper needs some silence after speech to see that it has ended.
        effort, shortest = (_ANSWERS, 4) if opening == "answer" else (_COMMANDS, 3.4)
        seconds = max(shortest, len(samples) / HEARING_RATE + 0.9)
        tree = self._model.hear(levelled(samples, HEARING_RATE, _LEVEL), seconds)
        return search(tree, self._spelling, hint, self._phrases(opening, question), effort)

    def _phrases_for(self, opening: Opening, question: Question | None) -> Progress:
        if opening == "answer" and question:
            return self._spelling.start(spoken_answers(self._words, question))
        bare = list(spoken_commands(self._words, question))
        woken = [(name, (self._wake_word, *pattern)) for name, pattern in [(WAKE.name, ()), *bare]]
        return self._spelling.start(woken + bare if opening == "button" else woken)


def _scores(findings: Findings, samples: Samples, opening: Opening) -> Scores:
    """Someone else may talk on after a command; if its own speaker does, it was only a remark."""
    one_speaker = opening == "wake_word" and _ends_in_the_same_voice(samples)
    ends, needed = (
        (findings.closed, _SENTENCE_ENDS) if one_speaker else (findings.whole, _PHRASE_ENDS)
    )
    return {
        command: score
        for command, score in findings.whole.items()
        if command != WAKE and ends.get(command, NEVER) - findings.begun[command] > needed
    }


def _ends_in_the_same_voice(samples: Samples) -> bool:
    samples = trimmed(samples, HEARING_RATE)
    first, last = samples[:HEARING_RATE], samples[-HEARING_RATE * 3 // 4 :]
    if loudness(last, HEARING_RATE) < _OTHER_LOUDNESS * loudness(first, HEARING_RATE):
        return False
    pitches = [hertz for part in (first, last) if (hertz := pitch(part))]
    return len(pitches) < 2 or max(pitches) / min(pitches) < _OTHER_PITCH
