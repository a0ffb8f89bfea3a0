"""The log-mel spectrogram that Whisper was trained on."""

from functools import cache

import numpy as np

from voice_host.audio.samples import HEARING_RATE, Samples

_BANDS = 80
_WINDOW = 400
_HOP = 160


def log_mel(samples: Samples, seconds: float) -> Samples:
    """Features of shape (1, bands, frames), padded with silence to `seconds`."""
    frames = round(seconds * HEARING_RATE / _HOP / 2) * 2
    heard = min(frames, len(samples) // _HOP + 3)
    padded = np.pad(samples, (_WINDOW // 2, 3 * _WINDOW))
    windows = np.lib.stride_tricks.sliding_window_view(padded, _WINDOW)[::_HOP][:heard]
    power = np.abs(np.fft.rfft(windows * np.hanning(_WINDOW + 1)[:-1])) ** 2
    bands = np.zeros((_BANDS, frames))
    # einsum, because a matrix product would wake BLAS threads that then spin on a core.
    bands[:, :heard] = np.einsum("bf,tf->bt", _filters(), power.astype(np.float32))
    levels = np.log10(bands.clip(1e-10))
    return np.asarray((levels.clip(levels.max() - 8)[None] + 4) / 4, np.float32)


@cache
def _filters() -> Samples:
    """Triangles on Slaney's mel scale: linear to 1 kHz, which is 15 mels, then logarithmic."""
    log_step = np.log(6.4) / 27
    mels = np.linspace(0, 15 + np.log(HEARING_RATE / 2000) / log_step, _BANDS + 2)
    edges = np.where(mels < 15, mels * 1000 / 15, 1000 * np.exp((mels - 15) * log_step))
    low, middle, high = edges[:-2, None], edges[1:-1, None], edges[2:, None]
    hertz = np.fft.rfftfreq(_WINDOW, 1 / HEARING_RATE)
    triangles = np.minimum((hertz - low) / (middle - low), (high - hertz) / (high - middle))
    return np.asarray(triangles.clip(0) * 2 / (high - low), np.float32)
