"""Printing that stops no game. In Windows' classic console, a mouse click blocks all output."""

import ctypes
import errno
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import wait
from contextlib import (
    ExitStack,
    closing,
    contextmanager,
    redirect_stderr,
    redirect_stdout,
)
from typing import Any, TextIO, cast

from voice_host.background import Worker

_STANDARD_OUTPUT = -11
_PROCESSED_OUTPUT_AND_ESCAPES = 0x1 | 0x4
_LAST_WORDS_SECONDS = 2


def enable_escape_sequences() -> bool:
    """Without them there is no alternate screen. Other systems' terminals always have them."""
    if sys.platform == "win32":
        from ctypes import wintypes

        kernel = ctypes.WinDLL("kernel32")
        kernel.GetStdHandle.restype = wintypes.HANDLE
        output, mode = wintypes.HANDLE(kernel.GetStdHandle(_STANDARD_OUTPUT)), wintypes.DWORD()
        return bool(
            kernel.GetConsoleMode(output, ctypes.byref(mode))
            and kernel.SetConsoleMode(output, mode.value | _PROCESSED_OUTPUT_AND_ESCAPES)
        )
    return True


@contextmanager
def printing_never_blocks() -> Iterator[None]:
    """What is printed to a terminal waits in a queue, in order. A file may be on a full disk."""
    with closing(Worker("console")) as worker, ExitStack() as stack:
        stack.callback(lambda: wait([worker.submit(list)], _LAST_WORDS_SECONDS))
        for stream, redirect in ((sys.stdout, redirect_stdout), (sys.stderr, redirect_stderr)):
            if stream:
                carry_out = worker.submit if stream.isatty() else _unless_the_disk_refuses
                stack.enter_context(redirect(cast(TextIO, _Stream(stream, carry_out))))
        yield


def _unless_the_disk_refuses(printing: Callable[[], object]) -> None:
    try:
        printing()
    except OSError as error:
        if error.errno not in (errno.ENOSPC, errno.EFBIG, errno.EDQUOT):
            raise


class _Stream:
    def __init__(self, stream: TextIO, carry_out: Callable[[Callable[[], object]], object]) -> None:
        self._stream = stream
        self._carry_out = carry_out

    def write(self, text: str) -> int:
        self._carry_out(lambda: self._stream.write(text))
        return len(text)

    def flush(self) -> None:
        self._carry_out(self._stream.flush)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)
