"""The game's time, which stands still while the computer does."""

import threading

from voice_host import timing

_PULSE_SECONDS = 0.2
_LONGEST_COUNTED_GAP_SECONDS = 1.0
_SHORTEST_SLEEP_SECONDS = 3.0


class Clock:
    """It takes its own pulse, so its time does not depend on who asks, or how often."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._origin = self._last = timing.now()
        self._last_real = timing.now_with_sleeps()
        self._sleeps = 0
        self._closed = threading.Event()
        threading.Thread(target=self._pulse, name="clock", daemon=True).start()

    def now(self) -> float:
        """Any thread may ask."""
        with self._lock:
            now, real = timing.now(), timing.now_with_sleeps()
            gap = now - self._last
            self._sleeps += max(gap, real - self._last_real) > _SHORTEST_SLEEP_SECONDS
            self._origin += max(0.0, gap - _LONGEST_COUNTED_GAP_SECONDS)
            self._last, self._last_real = now, real
            return now - self._origin

    @property
    def sleeps(self) -> int:
        """How many times the computer has slept or frozen."""
        self.now()
        return self._sleeps

    def close(self) -> None:
        self._closed.set()

    def _pulse(self) -> None:
        while not self._closed.wait(_PULSE_SECONDS):
            self.now()
