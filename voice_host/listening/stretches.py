"""Cutting out whatever the host says between two pauses, by its level alone."""

from dataclasses import dataclass

from voice_host.audio.tape import FRAME_SECONDS, Tape
from voice_host.recognizers.interface import Verdict

_STRONG_SHARE, _SOFTEST_SHARE = 0.18, 0.01
"""Of the host's power: a stressed syllable, and the least that still counts as speaking."""
_ABOVE_THE_TABLE_RATIO = 2
_TABLE_SECONDS = 1.5
_LEAD_IN_SECONDS = 0.35
_LONGEST_SOFT_SECONDS = 0.6
_OWN_ECHO_SECONDS = 0.3
"""After the assistant's last word. A Bluetooth speaker is late by about this much."""


@dataclass
class Stretch:
    start: float
    soft_power: float
    last_strong: float
    end: float
    holds_own_voice: bool = False
    verdict: Verdict | None = None
    """Of the sound up to `end`."""


class Stretches:
    def __init__(self, tape: Tape) -> None:
        self._tape = tape
        self._followed_to = 0.0
        self.current: Stretch | None = None

    def follow(self, host_power: float | None, quiet_since: float) -> None:
        """Open or lengthen the current stretch with the sound added since the last call."""
        while (time := self._followed_to + FRAME_SECONDS) <= self._tape.now + FRAME_SECONDS / 2:
            self._followed_to = time
            if host_power is not None and (stretch := self._spoken_in(time, host_power)):
                stretch.end, stretch.verdict = time, None
                stretch.holds_own_voice |= time < quiet_since + _OWN_ECHO_SECONDS

    def _spoken_in(self, time: float, host_power: float) -> Stretch | None:
        power = self._tape.frame_power(time)
        if power > _STRONG_SHARE * host_power:
            self.current = self.current or self._opened(time, host_power)
            self.current.last_strong = time
            return self.current
        stretch = self.current
        if stretch and time - stretch.last_strong < _LONGEST_SOFT_SECONDS:
            return stretch if power > stretch.soft_power else None
        return None

    def _opened(self, time: float, host_power: float) -> Stretch:
        start = time - _LEAD_IN_SECONDS
        table = self._tape.voice_power(start - _TABLE_SECONDS, start)
        soft = max(_SOFTEST_SHARE * host_power, _ABOVE_THE_TABLE_RATIO * table)
        return Stretch(start, soft, time, time)
