"""Speech over the night's masking sound. The speaker's thread pulls; the loop pushes."""

import threading
from collections import deque

import numpy as np

from voice_host.audio.masking import Masking
from voice_host.audio.samples import SPEAKING_RATE, Samples

_UNDER_SPEECH = 0.5
_FULL_FADE_SECONDS = 0.3
_RENDERS_KEPT = 400


class Mixer:
    def __init__(self, masking: Masking | None = None, volume: float = 1) -> None:
        self._masking = masking
        self._volume = volume
        self._lock = threading.Lock()
        self._speech = np.zeros(0, np.float32)
        self._night: int | None = None
        self._position = 0
        self._gain = 0.0
        self._played: deque[Samples] = deque(maxlen=_RENDERS_KEPT)

    @property
    def is_speaking(self) -> bool:
        return len(self._speech) > 0

    @property
    def is_silent(self) -> bool:
        return not self.is_speaking and not self._gain

    def speak(self, samples: Samples) -> None:
        """In place of whatever is being said."""
        with self._lock:
            self._speech = samples

    def speak_next(self, samples: Samples) -> None:
        with self._lock:
            self._speech = np.concatenate([self._speech, samples])

    def hush(self) -> None:
        self.speak(self._speech[:0])

    def mask(self, night: int | None) -> None:
        """Cover the night with this number; None fades the cover out."""
        with self._lock:
            if self._masking and night is not None and self._night is None and not self._gain:
                self._position = self._masking.start_of(night)
            self._night = night

    def render(self, count: int) -> Samples:
        with self._lock:
            speech, self._speech = self._speech[:count], self._speech[count:]
            mixed = np.zeros(count, np.float32)
            mixed[: len(speech)] = speech
            target = 0 if self._night is None else _UNDER_SPEECH if len(speech) else 1
            if self._masking and (target or self._gain):
                reach = np.arange(1, count + 1) / (_FULL_FADE_SECONDS * SPEAKING_RATE)
                gain = self._gain + np.clip(target - self._gain, -reach, reach)
                mixed += gain * self._masking.read(self._position, count)
                self._position, self._gain = self._position + count, float(gain[-1])
            mixed = (mixed * self._volume).clip(-1, 1)
            self._played.append(mixed)
        return mixed

    def take_played(self) -> Samples:
        """All that was rendered since the last call: the reference for cancelling its echo."""
        with self._lock:
            played = list(self._played)
            self._played.clear()
        return np.concatenate([np.zeros(0, np.float32), *played])
