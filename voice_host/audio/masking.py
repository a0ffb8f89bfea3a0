"""The sound that covers a night: soft rain over a chord, or a host's music over fainter rain."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from voice_host.audio.samples import SPEAKING_RATE, Samples

LOUDEST = 0.09
_LOOP_SECONDS = 16
_CHORD_HERTZ = (110, 165, 220, 261.5, 329.5, 494)
_RAIN_UNDER_MUSIC = 0.25  # So that a rest in the music is no gap in the cover.


@dataclass(frozen=True)
class Playlist:
    samples: NDArray[np.int16]
    """All tracks, end to end, at a loudness of `LOUDEST`."""
    starts: list[int]


class Masking:
    def __init__(self, volume: float, music: Playlist | None = None) -> None:
        self._volume = volume
        self._music = music
        self._loop = _rain() * _RAIN_UNDER_MUSIC if music else 0.85 * _rain() + 0.5 * _chord()

    def start_of(self, night: int) -> int:
        return self._music.starts[night % len(self._music.starts)] if self._music else 0

    def read(self, position: int, count: int) -> Samples:
        places = np.arange(position, position + count)
        sound = self._loop[places % len(self._loop)]
        if self._music:
            sound = sound + self._music.samples[places % len(self._music.samples)] / 2**15
        return np.asarray(sound * self._volume, np.float32)


def _rain() -> Samples:
    """Pink noise up to where sleeves rustle. Made from a spectrum, so it loops without a seam."""
    count = _LOOP_SECONDS * SPEAKING_RATE
    hertz = np.fft.rfftfreq(count, 1 / SPEAKING_RATE)
    shape = hertz**2 / (hertz**2 + 120**2) / np.sqrt(hertz + 200) / (1 + (hertz / 9000) ** 4)
    phases = np.random.default_rng(10).uniform(0, 2 * np.pi, len(hertz))
    return _at_full_loudness(np.fft.irfft(shape * np.exp(1j * phases)) * (1 + 0.12 * _swell(2)))


def _chord() -> Samples:
    time = np.arange(_LOOP_SECONDS * SPEAKING_RATE) / SPEAKING_RATE
    chord = np.zeros_like(time)
    for n, hertz in enumerate(_CHORD_HERTZ):
        chord += np.sin(2 * np.pi * hertz * time) * (1 + 0.8 * _swell(1 + n % 3, n)) / (2 + n)
    return _at_full_loudness(chord)


def _swell(times_a_loop: int, phase: float = 0) -> NDArray[np.float64]:
    turn = np.linspace(0, 2 * np.pi, _LOOP_SECONDS * SPEAKING_RATE, endpoint=False)
    return np.sin(times_a_loop * turn + phase)


def _at_full_loudness(sound: NDArray[np.float64]) -> Samples:
    return np.asarray(sound * LOUDEST / sound.std(), np.float32)
