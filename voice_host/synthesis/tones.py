"""Sounds in place of words. On a computer with no voice at all, beeps can still lead a night."""

import numpy as np

from voice_host.audio.samples import SPEAKING_RATE, Samples
from voice_host.synthesis.interface import Voice

TONES = Voice("tones", "♪", "tones")


class ToneSynthesizer:
    def voices(self) -> list[Voice]:
        return [TONES]

    def render(self, text: str, voice: str, rate: float) -> Samples:
        return beep()


def beep() -> Samples:
    """Its sharp onset can mark a beat."""
    wave = _sine(hertz=520, seconds=0.3, peak=0.5)
    return np.asarray(wave * np.geomspace(1, 0.05, len(wave)), np.float32)


def soft_tone() -> Samples:
    wave = _sine(hertz=660, seconds=0.25, peak=0.2)
    return np.asarray(wave * np.hanning(len(wave)), np.float32)


def _sine(*, hertz: float, seconds: float, peak: float) -> Samples:
    time = np.arange(round(seconds * SPEAKING_RATE)) / SPEAKING_RATE
    return np.asarray(peak * np.sin(2 * np.pi * hertz * time), np.float32)
