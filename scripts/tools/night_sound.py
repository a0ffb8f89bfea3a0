"""Measuring a recording of a shooting night."""

import numpy as np
from numpy.typing import NDArray

from voice_host.audio.samples import Samples


def levels(samples: Samples, rate: int, seconds: float) -> Samples:
    """The loudness of each stretch of that length."""
    size = round(rate * seconds)
    frames = samples[: len(samples) // size * size].reshape(-1, size)
    return np.asarray(np.sqrt(np.square(frames).mean(axis=1)))


def beats_in(night: Samples, bare_call: Samples, rate: int) -> NDArray[np.float64]:
    """The seconds between its numbers. `bare_call` is the ten alone, on a beat of one second."""
    size = 2 * len(night)
    spectrum = np.fft.rfft(night, size)

    def match(piece: Samples) -> NDArray[np.float64]:
        return np.fft.irfft(spectrum * np.fft.rfft(piece, size).conj(), size)

    start = match(bare_call).argmax() - rate // 3
    times = [
        n + match(piece)[start + n * rate :][: 2 * rate // 3].argmax() / rate
        for n, piece in enumerate(bare_call.reshape(10, -1))
    ]
    return np.diff(times)
