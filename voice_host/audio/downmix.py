"""Several channels as one, with nothing lost to a dead channel or to one wired backwards."""

import numpy as np

from voice_host.audio.samples import Samples

_DEAD_SHARE_OF_POWER = 0.01
_OPPOSED_CORRELATION = -0.5


class Downmix:
    """It goes by all the sound so far, so the mix settles and does not pump."""

    def __init__(self, channels: int) -> None:
        self._covariance = np.zeros((channels, channels))
        self._signs = np.ones(channels)

    def __call__(self, sound: Samples) -> Samples:
        """`sound` has a column for each channel."""
        centred = sound - sound.mean(axis=0)
        self._covariance += np.einsum("ni,nj->ij", centred, centred)
        power = self._covariance.diagonal()
        loudest = power.argmax()
        agreement = self._covariance[loudest] * self._signs * self._signs[loudest]
        self._signs[agreement < _OPPOSED_CORRELATION * np.sqrt(power * power[loudest])] *= -1
        is_live = power >= _DEAD_SHARE_OF_POWER * power[loudest]
        return np.asarray((sound * self._signs)[:, is_live].mean(axis=1), np.float32)
