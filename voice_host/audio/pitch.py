"""The pitch of a voice: a rough way to tell that someone else has begun to speak."""

from typing import NamedTuple

import numpy as np

from voice_host.audio.samples import HEARING_RATE, Samples, loudness, trimmed

_FRAME, _HOP = 640, 160
_LOWEST, _HIGHEST = 70, 400
_PERIODIC = 0.5
_FEWEST_FRAMES = 5
_OTHER_LOUDNESS_RATIO = 0.35


class Ends(NamedTuple):
    """How much of each end of a sound is compared, and how far their pitch may differ."""

    first_seconds: float
    last_seconds: float
    pitch_ratio: float


OF_A_COMMAND = Ends(1, 0.75, 1.45)
OF_A_BREATH = Ends(2, 1, 1.6)
"""A long sentence ends lower than it began."""


def pitch(samples: Samples) -> float | None:
    """The median in hertz over the loud, voiced frames; None if there are too few."""
    if len(samples) < _FRAME:
        return None
    frames = np.lib.stride_tricks.sliding_window_view(samples, _FRAME)[::_HOP]
    spectra = np.fft.rfft(frames - frames.mean(axis=1, keepdims=True), 2 * _FRAME)
    correlation = np.fft.irfft(np.abs(spectra) ** 2)
    power, shortest = correlation[:, 0], HEARING_RATE // _HIGHEST
    lags = correlation[:, shortest : HEARING_RATE // _LOWEST]
    voiced = (lags.max(axis=1) > _PERIODIC * power) & (power > 0.05 * power.max())
    if voiced.sum() < _FEWEST_FRAMES:
        return None
    return float(HEARING_RATE / np.median(shortest + lags[voiced].argmax(axis=1)))


def ends_in_the_same_voice(samples: Samples, ends: Ends = OF_A_COMMAND) -> bool:
    samples = trimmed(samples, HEARING_RATE)
    first = samples[: round(ends.first_seconds * HEARING_RATE)]
    last = samples[-round(ends.last_seconds * HEARING_RATE) :]
    return is_one_voice(first, last, ends.pitch_ratio, _OTHER_LOUDNESS_RATIO)


def is_one_voice(first: Samples, last: Samples, pitch_ratio: float, loudness_ratio: float) -> bool:
    if loudness(last, HEARING_RATE) < loudness_ratio * loudness(first, HEARING_RATE):
        return False
    pitches = [hertz for part in (first, last) if (hertz := pitch(part))]
    return len(pitches) < 2 or max(pitches) / min(pitches) < pitch_ratio
