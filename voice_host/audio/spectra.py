"""Sound as a row of short spectra, and back."""

import numpy as np
from numpy.typing import NDArray

from voice_host.audio.samples import HEARING_RATE, Samples

Spectra = NDArray[np.complex64]
"""A row for each hop."""

HOP_SAMPLES = 256
BINS = HOP_SAMPLES + 1
_WINDOW = np.sqrt(np.hanning(2 * HOP_SAMPLES + 1)[:-1]).astype(np.float32)
_LOUDEST_HOPS = 16


def spectra_of(samples: Samples) -> Spectra:
    padded = np.pad(samples, (HOP_SAMPLES, HOP_SAMPLES + -len(samples) % HOP_SAMPLES))
    frames = np.lib.stride_tricks.sliding_window_view(padded, len(_WINDOW))[::HOP_SAMPLES]
    return np.asarray(np.fft.rfft(frames * _WINDOW), np.complex64)


def sound_of(spectra: Spectra) -> Samples:
    """Up to a hop longer than the sound that they came from."""
    frames = np.fft.irfft(spectra) * _WINDOW
    return np.asarray(frames[:-1, HOP_SAMPLES:] + frames[1:, :HOP_SAMPLES], np.float32).ravel()


def mel_bands(count: int) -> Samples:
    """A column for each band, which averages its bins."""
    mels = np.log1p(np.linspace(0, HEARING_RATE / 2, BINS) / 700)
    middles, step = np.linspace(mels[2], mels[-12], count, retstep=True)
    triangles = (1 - np.abs(mels[:, None] - middles) / (1.2 * step)).clip(0)
    return np.asarray(triangles / triangles.sum(axis=0), np.float32)


def voice_level(magnitudes: Samples) -> float:
    """The size of a bin in the loudest quarter of a second."""
    powers = np.sort(np.square(magnitudes).mean(axis=1))
    return max(float(np.sqrt(powers[-_LOUDEST_HOPS:].mean())), 1e-9)
