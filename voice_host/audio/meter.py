"""The microphone's level, on the scale that the ear uses."""

import math

_QUIETEST_DECIBELS = -60


def meter_share(level: float) -> float:
    """How much of a meter is lit, from 0 to 1."""
    if level <= 0:
        return 0.0
    return min(1.0, max(0.0, 1 - 20 * math.log10(level) / _QUIETEST_DECIBELS))
