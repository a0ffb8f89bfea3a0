"""Measuring a recording of a shooting night."""

import numpy as np
from numpy.typing import NDArray

from voice_host.audio.samples import Samples

_GAP_SECONDS = 0.03


def quietest_level(night: Samples, rate: int) -> float:
    size = round(_GAP_SECONDS * rate)
    frames = night[: len(night) // size * size].reshape(-1, size)
    return float(np.sqrt(np.square(frames).mean(axis=1).min()))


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
