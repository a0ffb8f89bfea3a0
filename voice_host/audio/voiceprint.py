"""What the host sounds like, and how well another phrase fits that."""

from collections import deque
from collections.abc import Iterable
from statistics import median
from typing import Literal

import numpy as np

from voice_host.audio.samples import Samples
from voice_host.audio.voices import Voice

Match = Literal["host", "doubtful", "other"]

_SETTLED_SECONDS = 2.5
"""Of speech: two or three commands."""
_PHRASES_KEPT, _RIVALS_KEPT, _LEVELS_KEPT = 30, 40, 7
_CLOSEST_RIVALS = 4
_WORD_SECONDS, _PHRASE_SECONDS = 0.35, 1.8
_WORD_LIKENESS, _LEAST_LIKENESS, _MOST_LIKENESS = 0.27, 0.5, 0.73
"""That is needed. A word says less of its speaker than a phrase does."""
_OF_THE_USUAL_SHARE = 0.82
"""Some people vary more than others, so a phrase is held to the host's own usual likeness."""
_BLURRED_SHARE, _DOUBTFUL_SHARE = 0.87, 0.85
_USUAL_DECIBELS, _COST_OF_A_DECIBEL = 4, 0.006
"""The players sit further off. But the host too may speak softly, so this only tips the scale."""


class Voiceprint:
    def __init__(self, phrases: Iterable[Voice] = (), *, is_present: bool = False) -> None:
        """`is_present`: the phrases were said here and now, and not on some other evening."""
        self.phrases = deque(phrases, _PHRASES_KEPT)
        self._levels = deque((each.decibels for each in self.phrases if is_present), _LEVELS_KEPT)
        self._rivals: deque[Samples] = deque(maxlen=_RIVALS_KEPT)

    @property
    def is_settled(self) -> bool:
        return sum(each.seconds for each in self.phrases) >= _SETTLED_SECONDS

    @property
    def is_present(self) -> bool:
        return bool(self._levels)

    def match(self, voice: Voice, *, has_wake_word: bool = False) -> Match:
        """With no phrase to go by, anyone is the host."""
        if not self.phrases:
            return "host"
        likeness = _likeness(voice, _total(self.phrases))
        likeness -= _COST_OF_A_DECIBEL * max(0, self._softer_by(voice) - _USUAL_DECIBELS)
        needed = self._needed_likeness(voice, has_wake_word=has_wake_word)
        closest = sorted(float(voice.marks @ each) for each in self._rivals)[-_CLOSEST_RIVALS:]
        if likeness > max(needed, sum(closest) / _CLOSEST_RIVALS):
            return "host"
        is_doubtful = likeness > _DOUBTFUL_SHARE * needed or not self.is_settled
        return "doubtful" if is_doubtful else "other"

    def learn(self, voice: Voice) -> None:
        self.phrases.append(voice)
        self._levels.append(voice.decibels)

    def note_talk(self, voice: Voice) -> None:
        """The host talks to the table too, and must not become their own rival."""
        if self.is_present and self.match(voice) == "other":
            self._rivals.append(voice.marks)

    def _needed_likeness(self, voice: Voice, *, has_wake_word: bool) -> float:
        total = _total(self.phrases)
        own = [
            _likeness(each, total - each.marks * each.seconds)
            for each in self.phrases
            if each.seconds > 2 * _WORD_SECONDS
        ]
        usual = np.clip(_OF_THE_USUAL_SHARE * median(own or [0]), _LEAST_LIKENESS, _MOST_LIKENESS)
        # Most of the host's phrases hold the wake word too, so even a short one is much like them.
        seconds = _PHRASE_SECONDS if has_wake_word else min(voice.seconds, 0.8 * _PHRASE_SECONDS)
        needed = np.interp(seconds, (_WORD_SECONDS, _PHRASE_SECONDS), (_WORD_LIKENESS, usual))
        # Under another's voice, raised, or in another evening's room, nobody is quite themselves.
        is_raised = self._softer_by(voice) < -_USUAL_DECIBELS
        is_blurred = voice.is_talked_over or is_raised or not self.is_present
        return float(needed * (_BLURRED_SHARE if is_blurred else 1))

    def _softer_by(self, voice: Voice) -> float:
        return median(self._levels) - voice.decibels if self._levels else 0


def _total(phrases: Iterable[Voice]) -> Samples:
    return np.asarray(np.sum([each.marks * each.seconds for each in phrases], axis=0), np.float32)


def _likeness(voice: Voice, total: Samples) -> float:
    return float(voice.marks @ total / max(float(np.linalg.norm(total)), 1e-3))
