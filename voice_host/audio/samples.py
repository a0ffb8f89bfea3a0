"""Mono float samples, and the small sums that everyone does on them."""

import numpy as np
import soxr
from numpy.typing import NDArray

Samples = NDArray[np.float32]

HEARING_RATE = 16_000
SPEAKING_RATE = 24_000
_KNEE = 0.7
_INAUDIBLE = 3e-4


def silence(seconds: float, rate: int) -> Samples:
    return np.zeros(round(seconds * rate), np.float32)


def resample(samples: Samples, source_rate: float, target_rate: float) -> Samples:
    if source_rate == target_rate:
        return samples
    return np.asarray(soxr.resample(samples, source_rate, target_rate), np.float32)


def loudness(samples: Samples, rate: int) -> float:
    """The RMS of the louder half of the 20 ms frames, so that pauses do not count."""
    frame = rate // 50
    padded = np.pad(samples, (0, frame - len(samples) % frame))
    power = np.sort(np.square(padded).reshape(-1, frame).mean(axis=1))
    return float(np.sqrt(power[len(power) // 2 :].mean()))


def decibels(level: float) -> float:
    return float(20 * np.log10(max(level, 1e-6)))


def levelled(samples: Samples, rate: int, level: float) -> Samples:
    """At the given loudness, with any peak that would then clip rounded off."""
    scaled = samples * (level / max(loudness(samples, rate), 1e-6))
    excess = (np.abs(scaled) - _KNEE).clip(0)
    rounded = excess - (1 - _KNEE) * np.tanh(excess / (1 - _KNEE))
    return np.asarray(scaled - np.sign(scaled) * rounded, np.float32)


def trimmed(samples: Samples, rate: int) -> Samples:
    """From the onset to the last audible sound; empty if there is none."""
    window = rate // 200
    energy = np.cumsum(np.square(np.pad(samples, window), dtype=np.float64))
    level = np.sqrt((energy[window:] - energy[:-window]).clip(0) / window)
    audible = np.flatnonzero(level > max(0.03 * level.max(), _INAUDIBLE))
    if not len(audible):
        return samples[:0]
    return samples[max(0, audible[0] - window) : audible[-1] + window]
