"""Keep the laptop and its screen awake."""

import logging
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress


@contextmanager
def kept_awake() -> Iterator[None]:
    """In a thread of its own, since asking the desktop can take seconds. It may refuse."""
    released = threading.Event()

    def hold() -> None:
        import wakepy

        logging.getLogger("wakepy").setLevel(logging.CRITICAL)
        with suppress(Exception), wakepy.keep.presenting(on_fail="pass"):
            released.wait()

    thread = threading.Thread(target=hold, name="awake", daemon=True)
    thread.start()
    try:
        yield
    finally:
        released.set()
        thread.join(1)
