"""The way from the speaker to the microphone, learnt by a Kalman filter in the frequency domain.

It only subtracts. A suppressor would take out the host together with the echo.
"""

import numpy as np
from numpy.typing import NDArray

from voice_host.audio.samples import Samples

BLOCK_SAMPLES = 256
_PARTS = 16
"""Blocks of the room's response that are learnt: a quarter of a second."""
_STEADY, _QUICK = 0, 1
# The share of the path that may change in a block. The steady filter is not led astray by the
# host's voice; the quick one follows a moved laptop, and hands over what it has learnt.
_CHANGE = np.array([2e-4, 2e-2])[:, None, None]
_DECAY = 0.7 ** np.arange(_PARTS)[:, None]
_HAND_OVER_BELOW_SHARE = 0.6
_PROVED_BELOW_SHARE, _DISPROVED_ABOVE_SHARE = 0.6, 1.25
_SMOOTHING = 0.9
_RADIANS = np.linspace(0, np.pi, BLOCK_SAMPLES + 1)
_TINY_POWER = 1e-10
_LEAST_EVIDENCE = 100.0
"""Keeps the estimates of volume and timing near zero while the host drowns the echo."""

Spectrum = NDArray[np.complex128]


class EchoPath:
    def __init__(self, gain: float) -> None:
        """`gain` is a first guess at how loud the echo is beside what was played."""
        shape = 2, _PARTS, BLOCK_SAMPLES + 1
        self._weights = np.zeros(shape, complex)
        self._doubt = np.ones(shape) * _DECAY * gain**2
        self._played = np.zeros(shape[1:], complex)
        self._unexplained = np.zeros((2, BLOCK_SAMPLES + 1))
        self._left_power = np.zeros(2)
        self._heard_power = 0.0
        self._is_proved = False
        self.late_by_samples = 0.0
        """How much later than foreseen the last block's echo came."""

    @property
    def share_left(self) -> float:
        """Of the microphone's power, lately. Near 1 or above, the path explains nothing.

        So it is with the pure silence of a headset's noise gate, which proves no path.
        """
        return float((self._left_power[_STEADY] + _TINY_POWER) / (self._heard_power + _TINY_POWER))

    @property
    def response(self) -> Samples:
        taps = np.fft.irfft(self._weights[_STEADY])[:, :BLOCK_SAMPLES]
        return taps.ravel().astype(np.float32)

    def restart_from(self, played: Samples) -> None:
        """After a jump in the delay: `played` is what led up to the next block."""
        blocks = np.lib.stride_tricks.sliding_window_view(played, 2 * BLOCK_SAMPLES)
        self._played = np.fft.rfft(blocks[::-BLOCK_SAMPLES][:_PARTS]).astype(complex)
        self._weights[_QUICK] = self._weights[_STEADY]
        self._left_power[:] = self._heard_power = 0.0

    def remove(self, heard: Samples, played: Samples) -> Samples:
        """One block without its echo. `played` is two blocks, ending where `heard` does."""
        self._played = np.concatenate([np.fft.rfft(played)[None], self._played[:-1]])
        echoes = np.fft.irfft((self._weights * self._played).sum(axis=1))[:, BLOCK_SAMPLES:]
        left = heard - echoes
        errors = _spectrum(left)
        self._unexplained = (self._unexplained + np.abs(errors) ** 2) / 2
        self._learn(errors)
        self._follow_volume_and_timing(_spectrum(echoes[_STEADY]), errors[_STEADY])
        self._compare(heard, left)
        # A wrong path adds an echo of its own, and the microphone's sound is then the better.
        harms = np.square(left[_STEADY]).sum() > 2 * np.square(heard).sum()
        return left[_STEADY].astype(np.float32) if self._is_proved and not harms else heard

    def _learn(self, errors: Spectrum) -> None:
        power = np.abs(self._played) ** 2
        expected = (self._doubt * power).sum(axis=1) + 2 * self._unexplained + _TINY_POWER
        step = self._doubt / expected[:, None]
        change = np.fft.irfft(step * self._played.conj() * errors[:, None])
        self._weights += np.fft.rfft(change[..., :BLOCK_SAMPLES], 2 * BLOCK_SAMPLES)
        strength = np.abs(self._weights) ** 2
        strength += 0.1 * _DECAY * strength[:, :2].mean(axis=(1, 2), keepdims=True)
        self._doubt *= (1 - _CHANGE) * (1 - step * power / 2)
        self._doubt += _CHANGE * strength

    def _follow_volume_and_timing(self, echo: Spectrum, error: Spectrum) -> None:
        """Both move every weight alike, so one block tells them far sooner than the filter can."""
        trust = 1 / (self._unexplained[_STEADY] + _TINY_POWER)
        agreement, evidence = trust * echo.conj() * error, trust * np.abs(echo) ** 2
        louder = agreement.real.sum() / (evidence.sum() + 10 * _LEAST_EVIDENCE)
        if self.share_left < 1 or louder > 0 or _is_mostly(echo, error):
            self._weights[_STEADY] *= 1 + louder
        self.late_by_samples = -float(
            (_RADIANS * agreement.imag).sum() / ((_RADIANS**2 * evidence).sum() + _LEAST_EVIDENCE)
        )

    def _compare(self, heard: Samples, left: NDArray[np.float64]) -> None:
        self._heard_power = _SMOOTHING * self._heard_power + float(np.square(heard).sum())
        self._left_power = _SMOOTHING * self._left_power + np.square(left).sum(axis=1)
        steady, quick = self._left_power
        if quick < _HAND_OVER_BELOW_SHARE * min(steady, self._heard_power):
            self._weights[_STEADY] = self._weights[_QUICK]
            self._doubt[_STEADY] = self._doubt[_QUICK]
            self._left_power[_STEADY] = quick
        if not _PROVED_BELOW_SHARE < self.share_left < _DISPROVED_ABOVE_SHARE:
            self._is_proved = self.share_left < 1


def _spectrum(blocks: NDArray[np.float64]) -> Spectrum:
    return np.fft.rfft(np.concatenate([np.zeros_like(blocks), blocks], axis=-1))


def _is_mostly(echo: Spectrum, error: Spectrum) -> bool:
    """Whether the foreseen echo has the right shape, and is only too loud."""
    heard = echo + error
    alike = (echo.conj() * heard).real.sum()
    return bool(alike > 0.7 * np.sqrt((np.abs(echo) ** 2).sum() * (np.abs(heard) ** 2).sum()))
