"""Typed commands: key by key from a terminal, with no echo, or line by line from a pipe."""

import os
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from voice_host.messages.signals import Quit, Signal, Typed

_LONGEST_LINE = 4096
_POLL_SECONDS = 0.02


@contextmanager
def reading_keys(press: Callable[[str], None]) -> Iterator[None]:
    from prompt_toolkit.input import create_input

    keys, stopped = create_input(), threading.Event()

    def read() -> None:
        while not stopped.wait(_POLL_SECONDS):
            # A lone Esc is held back in case it begins a sequence, until a poll finds nothing.
            for each in keys.read_keys() or keys.flush_keys():
                press(getattr(each.key, "value", each.key))
            if keys.closed:
                press("c-d")
                return

    with keys.raw_mode():
        thread = threading.Thread(target=read, name="keys", daemon=True)
        thread.start()
        try:
            yield
        finally:
            stopped.set()
            thread.join()


def read_lines(post: Callable[[Signal], None], *, quit_at_end: bool) -> None:
    def read() -> None:
        held = b""
        # Unbuffered: a thread blocked in sys.stdin's buffer would abort Python's exit.
        with suppress(OSError, ValueError, AttributeError):
            while chunk := os.read(sys.stdin.fileno(), _LONGEST_LINE):
                *lines, held = (held + chunk).split(b"\n")
                held = held[:_LONGEST_LINE]
                for line in lines:
                    post(_typed(line))
        post(_typed(held))
        if quit_at_end:
            post(Quit())

    threading.Thread(target=read, name="lines", daemon=True).start()


def _typed(line: bytes) -> Typed:
    try:
        text = line.decode("utf-8-sig")
    except UnicodeDecodeError:
        text = line.decode("cp1251", "replace")
    return Typed("" if text.lstrip().startswith("#") else text)
