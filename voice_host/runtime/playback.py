"""Speaking the conductor's lines one after another, and knowing when each has been heard."""

from collections import deque
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from voice_host.audio.mixer import Mixer
from voice_host.audio.samples import SPEAKING_RATE
from voice_host.engine.roles import SEATS
from voice_host.errors import HostError, Tell
from voice_host.messages.outputs import CALL_LEAD_IN_BEATS, Call, Cue, Say
from voice_host.phrases.narrator import Narrator
from voice_host.runtime.line_sounds import SHORT_PAUSE_SECONDS, phrases_in, sounds_of
from voice_host.synthesis.interface import PhraseSource

_PIECES_REMEMBERED = 40
_CALLED_NUMBER_SECONDS = 0.9
_LONGEST_WAIT_FOR_RENDERING_SECONDS = 5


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


class Playback:
    def __init__(
        self, narrator: Narrator, source: PhraseSource | None, mixer: Mixer, tell: Tell
    ) -> None:
        self.narrator = narrator
        self.mixer = mixer
        self._source = source
        self._tell = tell
        self._waiting: deque[Say] = deque()
        self._current: Say | None = None
        self._ends = 0.0
        self._fading: deque[tuple[float, Say]] = deque()
        self._pieces: deque[_Piece] = deque(maxlen=_PIECES_REMEMBERED)
        self._overdue: tuple[Say, float] | None = None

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
        is_rendered = latency is None or self._is_rendered(self._waiting[0])
        if not is_rendered and self._is_worth_waiting_for(self._waiting[0], now):
            return None
        say = self._current = self._waiting.popleft()
        seconds = self._play(say, now + latency) if latency is not None and is_rendered else None
        if seconds is None:
            self.mixer.hush()
            seconds = sum(line.seconds for line in say.lines if isinstance(line, Call))
        self._ends = now + seconds
        return Began(self.narrator.text(say.lines), round(seconds, 2))

    def _is_rendered(self, say: Say) -> bool:
        phrases = phrases_in(self.narrator.as_spoken(say.lines), self.narrator)
        return self._source is None or self._source.ready(phrases)

    def _is_worth_waiting_for(self, say: Say, now: float) -> bool:
        if self._overdue is None or self._overdue[0] is not say:
            self._overdue = say, now
        return now - self._overdue[1] < _LONGEST_WAIT_FOR_RENDERING_SECONDS

    def _play(self, say: Say, audible_at: float) -> float | None:
        if self._source is None:
            return None
        lines = self.narrator.as_spoken(say.lines)
        try:
            sounds = sounds_of(lines, self.narrator, self._source)
        except HostError as problem:
            self._tell(problem)
            return None
        time = audible_at
        for line, sound in zip(lines, sounds, strict=True):
            start, time = time, time + len(sound) / SPEAKING_RATE
            if isinstance(line, Call):
                beats = [start + (CALL_LEAD_IN_BEATS + n) * line.beat for n in range(len(SEATS))]
                self._pieces += [
                    _Piece(b, b + _CALLED_NUMBER_SECONDS, seat)
                    for b, seat in zip(beats, SEATS, strict=True)
                ]
            elif isinstance(line, Cue):
                self._pieces.append(_Piece(start, time - SHORT_PAUSE_SECONDS, line.number))
        self.mixer.speak(np.concatenate(sounds))
        return time - audible_at
