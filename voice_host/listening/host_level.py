"""With a close microphone, how loud a sound is tells whether the host made it."""

from collections import deque
from statistics import median

import numpy as np

_COMMANDS_REMEMBERED = 5
_MUCH_LOUDER_RATIO = 4
_FARTHEST_SHARE = 0.2
"""Of the host's power, -7 dB. Anything quieter is a player."""
_NEAR_SHARE = 0.3
"""And a command with no wake word must reach this, -5 dB."""
_MOVED_AFTER_COMMANDS = 3
_MOVED_LEAST_SHARE = 0.03
_SAME_PITCH_RATIO = 1.15

MOMENT_SECONDS = 0.5
_MOMENTS_REMEMBERED, _FEWEST_MOMENTS = 40, 8
_HOST_MOMENT_SHARE, _TABLE_MOMENT_SHARE = 0.45, 0.14
_TOO_NEAR_ABOVE_SHARE, _FAR_AGAIN_BELOW_SHARE = 0.5, 0.25


class HostLevel:
    def __init__(self) -> None:
        self._powers: deque[float] = deque(maxlen=_COMMANDS_REMEMBERED)
        self._pitches: deque[float] = deque(maxlen=_COMMANDS_REMEMBERED)
        self._faint_commands = 0
        self._moments: deque[float] = deque(maxlen=_MOMENTS_REMEMBERED)
        self.is_table_too_near = False

    @property
    def power(self) -> float | None:
        """None until a command with the wake word has shown it."""
        return median(self._powers) if self._powers else None

    def may_be_host(self, power: float) -> bool:
        return self.power is None or power > _FARTHEST_SHARE * self.power

    def is_surely_host(self, power: float) -> bool:
        return self.power is not None and power > _NEAR_SHARE * self.power

    def learn(self, power: float, pitch: float | None, *, afresh: bool = False) -> None:
        """From a command of the host's. A much louder one shows that the last was a player's."""
        if afresh or power > _MUCH_LOUDER_RATIO * (self.power or 0):
            self._powers.clear()
            self._pitches.clear()
        self._powers.append(power)
        self._pitches.extend([pitch] if pitch else [])

    def note_faint_command(self, power: float, pitch: float | None) -> None:
        """Several in the host's pitch, and nothing at the old level: the microphone was moved."""
        if not (self.power and pitch and self._pitches) or power < _MOVED_LEAST_SHARE * self.power:
            return
        low, high = sorted([pitch, median(self._pitches)])
        self._faint_commands += high / low < _SAME_PITCH_RATIO
        if self._faint_commands == _MOVED_AFTER_COMMANDS:
            self._faint_commands = 0
            self.learn(power, pitch, afresh=True)

    def note_moment(self, power: float) -> None:
        """The table is too near once the pauses in the host's speech are nearly as loud as it."""
        self._moments.append(power)
        if self.power is None:
            return
        if power > _HOST_MOMENT_SHARE * self.power:
            self._faint_commands = 0
        if len(self._moments) >= _FEWEST_MOMENTS:
            shares = np.array(self._moments) / self.power
            others = shares[shares < _HOST_MOMENT_SHARE]
            is_unbroken = len(others) < len(shares) / 5
            loud = 1.0 if is_unbroken else (others > _TABLE_MOMENT_SHARE).mean()
            limit = _FAR_AGAIN_BELOW_SHARE if self.is_table_too_near else _TOO_NEAR_ABOVE_SHARE
            self.is_table_too_near = bool(loud > limit)
