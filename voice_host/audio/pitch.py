"""The pitch of a voice: a rough way to tell that someone else has begun to speak."""

import numpy as np

from voice_host.audio.samples import HEARING_RATE, Samples, loudness, trimmed

_FRAME, _HOP = 640, 160
_LOWEST, _HIGHEST = 70, 400
_PERIODIC = 0.5
_FEWEST_FRAMES = 5
_ENDS_SECONDS = {False: (1, 0.75), True: (2, 1)}
_OTHER_PITCH_RATIO, _OTHER_LOUDNESS_RATIO = 1.45, 0.35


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


def ends_in_the_same_voice(samples: Samples, *, is_long: bool = False) -> bool:
    """A long sentence ends lower than it began, so more of each end is compared."""
    samples = trimmed(samples, HEARING_RATE)
    lengths = (round(seconds * HEARING_RATE) for seconds in _ENDS_SECONDS[is_long])
    first, last = samples[: next(lengths)], samples[-next(lengths) :]
    if loudness(last, HEARING_RATE) < _OTHER_LOUDNESS_RATIO * loudness(first, HEARING_RATE):
        return False
    pitches = [hertz for part in (first, last) if (hertz := pitch(part))]
    return len(pitches) < 2 or max(pitches) / min(pitches) < _OTHER_PITCH_RATIO
