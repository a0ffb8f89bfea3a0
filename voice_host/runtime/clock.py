"""The game's time, which stands still while the computer does."""

import time

_LONGEST_STEP = 1.0
_SLEEP = 3.0


class Clock:
    def __init__(self) -> None:
        self._origin = self._last = time.monotonic()
        self._last_real = _real_time()
        self._started = False

    def now(self) -> float:
        """Any thread may ask."""
        return min(time.monotonic(), self._last + _LONGEST_STEP) - self._origin

    def slept(self) -> bool:
        """Call this often. Time beyond a second between two calls is not counted."""
        now, real = time.monotonic(), _real_time()
        gap = max(now - self._last, real - self._last_real)
        self._origin += max(0.0, now - self._last - _LONGEST_STEP)
        self._last, self._last_real = now, real
        was_started, self._started = self._started, True
        return was_started and gap > _SLEEP


def _real_time() -> float:
    """Unlike the monotonic clock on Linux and macOS, this one runs while the lid is closed."""
    boot_clock = getattr(time, "CLOCK_BOOTTIME", None)
    return time.time() if boot_clock is None else time.clock_gettime(boot_clock)
