"""The program's one source of time, so that a test can put a clock of its own in its place.

Call these as `timing.now()`: a name that is imported from here would keep the system's clock.
"""

import queue
import time
from collections.abc import Callable
from typing import TypeVar

Item = TypeVar("Item")
_POLL_SECONDS = 0.02


def now() -> float:
    return time.monotonic()


def now_with_sleeps() -> float:
    """Unlike `now` on Linux and macOS, this one runs while the lid is closed."""
    boot_clock = getattr(time, "CLOCK_BOOTTIME", None)
    return time.time() if boot_clock is None else time.clock_gettime(boot_clock)


def wait_until(is_reached: Callable[[], bool], seconds: float) -> bool:
    """Whether it was reached in that time."""
    deadline = now() + seconds
    while not is_reached():
        if (left := deadline - now()) <= 0:
            return False
        time.sleep(min(left, _POLL_SECONDS))
    return True


def sleep(seconds: float) -> None:
    wait_until(lambda: False, seconds)


def take(source: queue.SimpleQueue[Item] | queue.Queue[Item], seconds: float | None) -> Item | None:
    """The next item as soon as there is one, or None after that time."""
    try:
        return source.get(timeout=seconds)
    except queue.Empty:
        return None
