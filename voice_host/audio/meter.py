"""The microphone's level, on the scale that the ear uses."""

import math

from voice_host.audio.samples import Samples

METER_STEPS = 12
_QUIETEST_DECIBELS = -60
_DECAY = 0.85


def decayed_peak(level: float, samples: Samples) -> float:
    return max(float(abs(samples).max(initial=0)), _DECAY * level)


def steps_lit(level: float) -> int:
    if level <= 0:
        return 0
    return round(METER_STEPS * min(1, max(0, 1 - 20 * math.log10(level) / _QUIETEST_DECIBELS)))
