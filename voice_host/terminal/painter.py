"""Drawing in a thread of its own: a terminal can block for ever, and the game must not."""

import threading
from collections.abc import Callable
from contextlib import AbstractContextManager, suppress
from typing import TypeVar

from rich.console import Console, RenderableType
from rich.live import Live

from voice_host.background import meanwhile

Frame = TypeVar("Frame")
_POLL_SECONDS = 0.03


def painting(
    console: Console, latest: Callable[[], Frame | None], draw: Callable[[Frame], RenderableType]
) -> AbstractContextManager[None]:
    """On the alternate screen, so that nothing reaches the scrollback. Late frames are skipped."""

    def paint(stopped: threading.Event) -> None:
        live = Live(
            console=console,
            screen=True,
            auto_refresh=False,
            redirect_stdout=False,
            redirect_stderr=False,
        )
        painted = None
        with suppress(OSError), live:  # The window may be closed under it.
            while not stopped.wait(_POLL_SECONDS):
                frame, size = latest(), console.size
                if frame is not None and (frame, size) != painted:
                    live.update(draw(frame), refresh=True)
                    painted = frame, size

    return meanwhile("painter", paint)
