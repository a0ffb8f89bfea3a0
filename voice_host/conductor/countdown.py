"""The timer of one step."""

_WARNING_SECONDS = 10
_NOTE_EVERY_SECONDS = 2


class Countdown:
    """It stands still until `run`, and stops for good at zero. Times are passed in."""

    def __init__(self, seconds: float, *, warns: bool) -> None:
        self._warns = warns
        self._ends: float | None = None
        self.set(seconds, 0)

    @property
    def running(self) -> bool:
        return self._ends is not None

    def set(self, seconds: float, now: float) -> None:
        self._left = self._noted = seconds
        self._warning_due = self._warns and seconds > _WARNING_SECONDS
        self._ends = None if self._ends is None else now + seconds

    def left(self, now: float) -> float:
        return self._left if self._ends is None else min(self._left, max(0.0, self._ends - now))

    def run(self, now: float) -> None:
        if self._ends is None:
            self._ends = now + self._left

    def stop(self, now: float) -> None:
        self._left, self._ends = self.left(now), None

    def next_alarm(self) -> float | None:
        if self._ends is None:
            return None
        return self._ends - (_WARNING_SECONDS if self._warning_due else 0)

    def expired(self, now: float) -> bool:
        return self._ends is not None and now >= self._ends

    def take_warning(self, now: float) -> bool:
        due = self._warning_due and self._ends is not None and now >= self._ends - _WARNING_SECONDS
        self._warning_due &= not due
        return due

    def take_note(self, now: float) -> bool:
        """True every few seconds: often enough for a resumed speech to keep its time."""
        due = self._noted - self.left(now) >= _NOTE_EVERY_SECONDS
        if due:
            self._noted = self.left(now)
        return due
