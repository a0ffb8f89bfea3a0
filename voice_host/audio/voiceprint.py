"""What the host sounds like, and how well another phrase fits that."""

from collections import deque
from collections.abc import Iterable, Sequence
from statistics import median
from typing import Literal, NamedTuple

import numpy as np

from voice_host.audio.samples import Samples
from voice_host.audio.voices import Voice

Match = Literal["host", "doubtful", "other"]


class _Bar(NamedTuple):
    """Some people vary more than others, so each is held to a share of their own usual likeness."""

    share: float
    least: float
    most: float

    def needed(self, own: Sequence[float]) -> float:
        return min(max(self.share * median(own or [0]), self.least), self.most)


_SETTLED_SECONDS = 2.5
"""Of speech: two or three commands."""
_PHRASES_KEPT, _RIVALS_KEPT, _LEVELS_KEPT = 30, 40, 7
_CLOSEST_RIVALS = 4
_WORD_SECONDS, _PHRASE_SECONDS = 0.35, 1.8
_PHRASE_BAR, _WORD_BAR = _Bar(0.82, 0.5, 0.73), _Bar(0.46, 0.2, 0.3)
"""A word says less of its speaker than a phrase does."""
_USUAL_COLOUR_DISTANCE, _COST_OF_COLOUR = 3.5, 0.12
"""So it is also judged by its colour, which holds only for one evening's place and microphone."""
_BLURRED_SHARE, _DOUBTFUL_SHARE = 0.87, 0.85
_USUAL_DECIBELS, _COST_OF_A_DECIBEL = 4, 0.006
"""The players sit further off. But the host too may speak softly, so this only tips the scale."""


class Voiceprint:
    def __init__(self, phrases: Iterable[Voice] = (), *, is_present: bool = False) -> None:
        """`is_present`: the phrases were said here and now, and not on some other evening."""
        self.phrases = deque(phrases, _PHRASES_KEPT)
        self._tonight = deque(self.phrases if is_present else (), _PHRASES_KEPT)
        self._rivals: deque[Samples] = deque(maxlen=_RIVALS_KEPT)

    @property
    def is_settled(self) -> bool:
        return sum(each.seconds for each in self.phrases) >= _SETTLED_SECONDS

    @property
    def is_present(self) -> bool:
        return bool(self._tonight)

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
        self._tonight.append(voice)

    def note_talk(self, voice: Voice) -> None:
        """The host talks to the table too, and must not become their own rival."""
        if self.is_present and self.match(voice) == "other":
            self._rivals.append(voice.marks)

    def _needed_likeness(self, voice: Voice, *, has_wake_word: bool) -> float:
        total = _total(self.phrases)
        own = [(_likeness(it, total - it.marks * it.seconds), it.seconds) for it in self.phrases]
        of_a_phrase = _PHRASE_BAR.needed([it for it, seconds in own if seconds > 2 * _WORD_SECONDS])
        of_a_word = _WORD_BAR.needed([it for it, _ in own])
        of_a_word += _COST_OF_COLOUR * self._off_colour_by(voice)
        # Most of the host's phrases hold the wake word too, so even a short one is much like them.
        seconds = _PHRASE_SECONDS if has_wake_word else min(voice.seconds, 0.8 * _PHRASE_SECONDS)
        needed = np.interp(seconds, (_WORD_SECONDS, _PHRASE_SECONDS), (of_a_word, of_a_phrase))
        # Under another's voice, raised, or in another evening's room, nobody is quite themselves.
        is_raised = self._softer_by(voice) < -_USUAL_DECIBELS
        is_blurred = voice.is_talked_over or is_raised or not self.is_present
        return float(needed * (_BLURRED_SHARE if is_blurred else 1))

    def _softer_by(self, voice: Voice) -> float:
        levels = [each.decibels for each in self._tonight][-_LEVELS_KEPT:]
        return median(levels) - voice.decibels if levels else 0

    def _off_colour_by(self, voice: Voice) -> float:
        colours = [each.colour for each in self._tonight if each.colour is not None]
        if voice.colour is None or not colours:
            return 0
        return _distance(voice.colour, np.array(colours)) - _USUAL_COLOUR_DISTANCE


def _total(phrases: Iterable[Voice]) -> Samples:
    return np.asarray(np.sum([each.marks * each.seconds for each in phrases], axis=0), np.float32)


def _distance(colour: Samples, known: Samples) -> float:
    """The ways in which the known ones differ come from their words, and count for less."""
    off, varied, evenly = colour - known.mean(0), known - known.mean(0), np.eye(len(colour))
    spread = varied.T @ varied + 1e-6 * evenly
    spread = (spread * len(colour) / np.trace(spread) + evenly) / 2
    return float(np.sqrt(off @ np.linalg.solve(spread, off)))


def _likeness(voice: Voice, total: Samples) -> float:
    return float(voice.marks @ total / max(float(np.linalg.norm(total)), 1e-3))
