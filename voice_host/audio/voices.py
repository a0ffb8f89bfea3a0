"""The nearest voice in a sound: how it would sound alone, and what tells it from other people's.

voices.onnx is made by scripts/training.
"""

from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from voice_host.audio.samples import HEARING_RATE, Samples, decibels
from voice_host.audio.spectra import HOP_SAMPLES, mel_bands, sound_of, spectra_of, voice_level

if TYPE_CHECKING:
    from onnxruntime import InferenceSession

MARKS = 192
_COLOUR_BANDS, _COLOUR_TERMS = 40, 24
_SPEAKING_SHARE = 0.1
"""Of the voice's own level."""
_TALKED_OVER_SHARE = 0.025
"""Of its power. A room's murmur and echo stay well below this."""


class Voice(NamedTuple):
    marks: Samples
    """Of length 1. One person's all point much the same way."""
    decibels: float
    seconds: float
    """Of speech, without the pauses."""
    is_talked_over: bool = False
    colour: Samples | None = None
    """The outline of its spectrum, which the speaker's place and the microphone shape too."""


def nearest_voice(samples: Samples) -> Voice:
    heard = np.abs(spectra_of(samples))
    shares, marks = _examined(heard)
    alone = heard * shares
    level = voice_level(alone)
    levels = np.sqrt(np.square(alone).mean(axis=1))
    spoken = alone[levels >= min(_SPEAKING_SHARE * level, levels.max())]
    others, own = (float(np.square(each).sum()) for each in (heard * (1 - shares), alone))
    seconds = len(spoken) * HOP_SAMPLES / HEARING_RATE
    is_talked_over = others > _TALKED_OVER_SHARE * own
    return Voice(marks, decibels(level), seconds, is_talked_over, _colour(spoken))


def nearest_alone(samples: Samples, others_share: float) -> Samples:
    """With at least that share of the others' sound left in."""
    spectra = spectra_of(samples)
    shares, _ = _examined(np.abs(spectra))
    return sound_of(spectra * shares.clip(others_share))[: len(samples)]


def _colour(magnitudes: Samples) -> Samples:
    """The mean cepstrum, without the level. Each term is scaled to vary about as much."""
    powers = np.einsum("tf,fb->tb", np.square(magnitudes), mel_bands(_COLOUR_BANDS))
    outline = np.log(powers + 1e-4 * powers.mean() + 1e-20).mean(axis=0)
    terms = np.arange(1, _COLOUR_TERMS + 1)[:, None]
    waves = np.cos(np.pi * terms * (np.arange(_COLOUR_BANDS) + 0.5) / _COLOUR_BANDS)
    return np.asarray(waves * terms**0.75 @ outline / _COLOUR_BANDS, np.float32)


def _examined(magnitudes: Samples) -> tuple[Samples, Samples]:
    """The share of each bin that is the nearest voice's, and that voice's marks."""
    levelled = magnitudes[None] / voice_level(magnitudes)
    [shares], [marks] = _network().run(None, {"magnitudes": levelled})
    return shares, marks


@cache
def _network() -> "InferenceSession":
    from voice_host.audio.networks import open_network  # Slow, and a typed game needs none.

    return open_network(Path(__file__).with_suffix(".onnx"), threads=1)
