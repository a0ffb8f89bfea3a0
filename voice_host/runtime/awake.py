"""Keep the laptop and its screen awake."""

import logging
import threading
from contextlib import AbstractContextManager, suppress

from voice_host.background import meanwhile


def kept_awake() -> AbstractContextManager[None]:
    """In a thread of its own, since asking the desktop can take seconds. It may refuse."""

    def hold(released: threading.Event) -> None:
        import wakepy

        logging.getLogger("wakepy").setLevel(logging.CRITICAL)
        with suppress(Exception), wakepy.keep.presenting(on_fail="pass"):
            released.wait()

    return meanwhile("awake", hold, closing_seconds=1)
