"""A clock that only the test moves."""

import math
import queue
import threading
from unittest import mock

from tests.rig.waiting import POLL_SECONDS
from voice_host import timing


class MovedClock:
    """It keeps in step with the named threads, so their work takes none of its time."""

    def __init__(self, threads=()):
        self._now = 0.0
        self._names = threads
        self._changed = threading.Condition()
        self._waits = {}

    def installed(self):
        return mock.patch.multiple(
            timing,
            now=self.now,
            now_with_sleeps=self.now,
            wait_until=self.wait_until,
            take=self.take,
        )

    def now(self):
        return self._now

    def wait_until(self, is_reached, seconds):
        thread, deadline = threading.current_thread(), self._now + seconds
        with self._changed:
            self._waits[thread] = is_due = lambda: is_reached() or self._now >= deadline
            if self._is_still():
                self._changed.notify_all()
            while not is_due():
                self._changed.wait(POLL_SECONDS)
            del self._waits[thread]
        return is_reached()

    def take(self, source, seconds):
        self.wait_until(lambda: not source.empty(), math.inf if seconds is None else seconds)
        try:
            return source.get_nowait()
        except queue.Empty:
            return None

    def jump(self, seconds):
        with self._changed:
            self._now += seconds
        self.settle()

    def settle(self):
        """Return once those threads have done all that they can without more time."""
        with self._changed:
            self._changed.notify_all()
            while not self._is_still():
                self._changed.wait(POLL_SECONDS)

    def _is_still(self):
        threads = [each for each in threading.enumerate() if each.name in self._names]
        return all(each in self._waits and not self._waits[each]() for each in threads)
