"""Typed commands: key by key from a terminal, with no echo, or line by line from a pipe."""

import os
import re
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING

from voice_host.background import meanwhile
from voice_host.errors import HostError
from voice_host.files.reading import decode
from voice_host.messages.signals import Quit, Signal, Typed

if TYPE_CHECKING:
    from prompt_toolkit.key_binding import KeyPress

_CHUNK_BYTES = 65536
_WHOLE_LINES = re.compile(rb".*[\r\n]\0?", re.DOTALL)  # In UTF-16, a zero follows a line's end.
_NOT_TEXT = "\N{REPLACEMENT CHARACTER}"
_POLL_SECONDS = 0.02


@contextmanager
def reading_keys(press: Callable[[str], None]) -> Iterator[None]:
    from prompt_toolkit.input import create_input

    keys = create_input()

    def read(stopped: threading.Event) -> None:
        while not stopped.wait(_POLL_SECONDS):
            # A lone Esc is held back in case it begins a sequence, until a poll finds nothing.
            for each in keys.read_keys() or keys.flush_keys():
                for key in keys_in(each):
                    press(key)
            if keys.closed:
                press("c-d")
                return

    with keys.raw_mode(), meanwhile("keys", read):
        yield


def keys_in(key_press: "KeyPress") -> list[str]:
    """Windows takes any letters that arrive together with Enter for a paste, even typed ones."""
    key: str = getattr(key_press.key, "value", key_press.key)
    if key != "<bracketed-paste>":
        return [key]
    return ["c-m" if letter in "\r\n" else letter for letter in key_press.data]


def read_lines(post: Callable[[Signal], None], *, quit_at_end: bool) -> None:
    def read() -> None:
        held = b""
        # Unbuffered: a thread blocked in sys.stdin's buffer would abort Python's exit.
        with suppress(OSError, ValueError, AttributeError):
            while chunk := os.read(sys.stdin.fileno(), _CHUNK_BYTES):
                held += chunk
                whole_lines = _WHOLE_LINES.match(held)
                end = whole_lines.end() if whole_lines else 0
                for line in _typed(held[:end]):
                    post(line)
                held = held[end:][:_CHUNK_BYTES]
        for line in _typed(held):
            post(line)
        if quit_at_end:
            post(Quit(final=True))

    threading.Thread(target=read, name="lines", daemon=True).start()


def _typed(content: bytes) -> list[Typed]:
    """Lines that came together are decoded together: the more text, the surer its encoding."""
    try:
        lines = decode(content).splitlines()
    except HostError:
        if len(parts := content.splitlines()) > 1:
            return [line for part in parts for line in _typed(part)]
        lines = [_NOT_TEXT]
    return [Typed(line) for line in lines if not line.lstrip().startswith("#")]
