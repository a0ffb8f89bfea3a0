"""Ctrl-C and a request to terminate reach the loop like any other signal."""

import signal
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from voice_host.messages.signals import Quit
from voice_host.runtime.loop import Loop


@contextmanager
def quitting_on_interrupts(loop: Loop, *, asks_first: bool) -> Iterator[None]:
    """With `asks_first`, Ctrl-C warns of what is unsaved."""

    def post(number: int, _frame: object) -> None:
        loop.post(Quit(final=number == signal.SIGTERM or not asks_first))

    with ExitStack() as stack:
        for stop in (signal.SIGINT, signal.SIGTERM):
            stack.callback(signal.signal, stop, signal.signal(stop, post))
        yield
