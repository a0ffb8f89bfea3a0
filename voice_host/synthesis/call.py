"""The number call, mixed beforehand so that no load on the computer can move a beat."""

from collections.abc import Sequence

import numpy as np

from voice_host.audio.samples import SPEAKING_RATE, Samples, silence


def call_track(numbers: Sequence[Samples], beat: float, lead_in_beats: int = 0) -> Samples:
    """Each sound starts exactly on its beat, after ticks that give the rhythm."""
    sounds = [*[_tick()] * lead_in_beats, *numbers]
    track = silence(beat * len(sounds), SPEAKING_RATE)
    for n, sound in enumerate(sounds):
        start = round(n * beat * SPEAKING_RATE)
        track[start : start + len(sound)] = sound
    return track


def _tick() -> Samples:
    time = np.arange(round(0.08 * SPEAKING_RATE)) / SPEAKING_RATE
    return np.asarray(0.5 * np.sin(2 * np.pi * 880 * time) * np.exp(-60 * time), np.float32)
