"""Finding where in what was played the microphone's last moments come from."""

from typing import NamedTuple

import numpy as np

from voice_host.audio.samples import Samples

_STEPS_A_SAMPLE = 4
_PEAK_WIDTH_SAMPLES = 800
_LEAST_LEAD = 1.6
"""The peak over any other outside its width. Chance and a held note give several alike."""


class Match(NamedTuple):
    start: float
    """The place in `played`, in samples, where the heard sound begins."""
    likeness: float
    """The correlation there, from -1 to 1."""


def find(heard: Samples, played: Samples) -> Match | None:
    """By cross-correlation, whitened so that a room's echo and a voice's pitch do not blur it."""
    size = 1 << (len(played) + len(heard)).bit_length()
    cross = np.fft.rfft(played, size) * np.fft.rfft(heard * np.hanning(len(heard)), size).conj()
    cross /= np.abs(cross) ** 0.8 + 1e-12
    places = len(played) - len(heard) + 1
    peaks = np.abs(np.fft.irfft(cross)[:places])
    peak = int(peaks.argmax())
    others = np.delete(
        peaks, np.s_[max(0, peak - _PEAK_WIDTH_SAMPLES) : peak + _PEAK_WIDTH_SAMPLES]
    )
    if peaks[peak] <= _LEAST_LEAD * others.max():
        return None
    near = peak + np.arange(-_STEPS_A_SAMPLE, _STEPS_A_SAMPLE + 1) / (2 * _STEPS_A_SAMPLE)
    turns = np.exp(2j * np.pi * near[:, None] * np.fft.rfftfreq(size))
    start = near[np.abs((cross * turns).real.sum(axis=1)).argmax()]
    return Match(float(start), likeness(heard, played[peak : peak + len(heard)]))


def likeness(one: Samples, other: Samples) -> float:
    return float(
        (one * other).sum() / np.sqrt(np.square(one).sum() * np.square(other).sum() + 1e-20)
    )


def filtered(played: Samples, response: Samples) -> Samples:
    size = 1 << (len(played) + len(response)).bit_length()
    whole = np.fft.irfft(np.fft.rfft(played, size) * np.fft.rfft(response, size))
    return whole[: len(played)].astype(np.float32)
