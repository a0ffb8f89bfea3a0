"""Windows' classic console, where one mouse click blocks all output until the next key."""

import ctypes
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
    """What is printed to a terminal waits in a queue, in order. Pipes are left alone."""
    with closing(Worker("console")) as worker, ExitStack() as stack:
        stack.callback(lambda: wait([worker.submit(list)], _LAST_WORDS_SECONDS))
        if sys.stdout and sys.stdout.isatty():
            stack.enter_context(redirect_stdout(cast(TextIO, _Queued(sys.stdout, worker.submit))))
        if sys.stderr and sys.stderr.isatty():
            stack.enter_context(redirect_stderr(cast(TextIO, _Queued(sys.stderr, worker.submit))))
        yield


class _Queued:
    def __init__(self, stream: TextIO, later: Callable[[Callable[[], object]], object]) -> None:
        self._stream = stream
        self._later = later

    def write(self, text: str) -> int:
        self._later(lambda: self._stream.write(text))
        return len(text)

    def flush(self) -> None:
        self._later(self._stream.flush)

    def isatty(self) -> bool:
        return True

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)
