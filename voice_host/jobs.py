"""Slow work, such as a download, that others can watch and call off."""

from collections.abc import Callable

from voice_host import timing
from voice_host.errors import Notice, Tell

_REMINDER_SECONDS = 20


class CancelledError(Exception):
    """No failure, and so no `HostError`: nothing else is to be tried in the work's place."""


class Job:
    """Any thread may read it and cancel it. The work then ends with its next call."""

    def __init__(self, tell: Tell = lambda _: None) -> None:
        self.tell = tell
        self.doing: Notice | None = None
        self.share: float | None = None
        self.is_cancelled = False
        self._told_at = 0.0

    def begin(self, doing: Notice) -> None:
        self.require_wanted()
        self.doing, self.share, self._told_at = doing, None, timing.now()
        self.tell(doing)

    def advance(self, share: float) -> None:
        self.require_wanted()
        self.share = min(share, 1)
        if timing.now() - self._told_at > _REMINDER_SECONDS:
            self._told_at = timing.now()
            self.tell(Notice("models.progress", doing=self.doing, percent=int(100 * self.share)))

    def wait_until(self, is_reached: Callable[[], bool], seconds: float) -> bool:
        was_reached = timing.wait_until(lambda: self.is_cancelled or is_reached(), seconds)
        self.require_wanted()
        return was_reached

    def require_wanted(self) -> None:
        if self.is_cancelled:
            raise CancelledError
