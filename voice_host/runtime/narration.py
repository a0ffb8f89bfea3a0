"""Speaking the conductor's lines one after another, and knowing when each has been heard."""

from collections import deque
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from voice_host.audio.mixer import Mixer
from voice_host.audio.samples import SPEAKING_RATE, Samples, silence
from voice_host.engine.roles import SEATS
from voice_host.errors import HostError, Tell
from voice_host.messages.outputs import CALL_LEAD_IN_BEATS, Call, Cue, Gap, Line, Say
from voice_host.phrases.narrator import Narrator
from voice_host.synthesis.call import call_track
from voice_host.synthesis.library import Library

_BETWEEN_SENTENCES, _WITHIN_A_SENTENCE = 0.25, 0.1
_REMEMBERED = 40


class Began(NamedTuple):
    text: str
    seconds: float


class Finished(NamedTuple):
    ticket: int


@dataclass
class _Piece:
    """One line, and when it leaves the speaker."""

    start: float
    end: float
    number: int | None


class Narration:
    def __init__(
        self, narrator: Narrator, library: Library | None, mixer: Mixer, tell: Tell
    ) -> None:
        self.narrator = narrator
        self.mixer = mixer
        self._library = library
        self._tell = tell
        self._waiting: deque[Say] = deque()
        self._current: Say | None = None
        self._ends = 0.0
        self._fading: deque[tuple[float, Say]] = deque()
        self._pieces: deque[_Piece] = deque(maxlen=_REMEMBERED)

    @property
    def is_idle(self) -> bool:
        return not (self._current or self._waiting or self._fading)

    @property
    def quiet_since(self) -> float:
        return self._pieces[-1].end if self._pieces else 0.0

    def numbers_said(self, start: float, end: float) -> set[int]:
        return {
            p.number
            for p in self._pieces
            if p.number is not None and p.start < end and p.end > start
        }

    def add(self, say: Say) -> None:
        self._waiting.append(say)

    def hush(self, now: float, latency: float | None) -> None:
        self._waiting = deque(say for say in self._waiting if not say.perishable)
        self._fading = deque(each for each in self._fading if not each[1].perishable)
        if self._current and self._current.perishable:
            self.mixer.hush()
            self._current, cut = None, now + (latency or 0)
            for piece in self._pieces:
                piece.start, piece.end = min(piece.start, cut), min(piece.end, cut)

    def poll(self, now: float, latency: float | None) -> Began | Finished | None:
        """`latency` is the speaker's; None if there is no speaker, and words take no time."""
        if (
            self._current
            and now >= self._ends
            and not (latency is not None and self.mixer.is_speaking)
        ):
            self._fading.append((now + (latency or 0), self._current))
            self._current = None
        if self._fading and now >= self._fading[0][0]:
            return Finished(self._fading.popleft()[1].ticket)
        if self._current or not self._waiting:
            return None
        say = self._current = self._waiting.popleft()
        seconds = None if latency is None else self._play(say, now + latency)
        if seconds is None:
            self.mixer.hush()
            seconds = sum(line.seconds for line in say.lines if isinstance(line, Call))
        self._ends = now + seconds
        return Began(self.narrator.text(say.lines), round(seconds, 2))

    def _play(self, say: Say, audible_at: float) -> float | None:
        if self._library is None:
            return None
        try:
            sounds = [self._sound(line, self._library) for line in say.lines]
        except HostError as problem:
            self._tell(problem)
            return None
        time = audible_at
        for line, sound in zip(say.lines, sounds, strict=True):
            start, time = time, time + len(sound) / SPEAKING_RATE
            if isinstance(line, Call):
                beats = [start + (CALL_LEAD_IN_BEATS + n) * line.beat for n in range(len(SEATS))]
                self._pieces += [
                    _Piece(b, b + 0.9, seat) for b, seat in zip(beats, SEATS, strict=True)
                ]
            elif isinstance(line, Cue):
                self._pieces.append(_Piece(start, time - _WITHIN_A_SENTENCE, line.number))
        self.mixer.speak(np.concatenate(sounds))
        return time - audible_at

    def _sound(self, line: Line, library: Library) -> Samples:
        if isinstance(line, Gap):
            return silence(line.seconds, SPEAKING_RATE)
        if isinstance(line, Call):
            numbers = [library.sound(phrase) for phrase in self.narrator.call()]
            return call_track(numbers, line.beat, CALL_LEAD_IN_BEATS)
        phrases = self.narrator.phrases(line)
        gap = _BETWEEN_SENTENCES if phrases[-1].text[-1] in ".!" else _WITHIN_A_SENTENCE
        return np.concatenate([*map(library.sound, phrases), silence(gap, SPEAKING_RATE)])
