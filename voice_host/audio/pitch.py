"""The pitch of a voice: a rough way to tell that someone else has begun to speak."""

import numpy as np

from voice_host.audio.samples import HEARING_RATE, Samples

_FRAME, _HOP = 640, 160
_LOWEST, _HIGHEST = 70, 400
_PERIODIC = 0.5
_FEWEST_FRAMES = 5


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
