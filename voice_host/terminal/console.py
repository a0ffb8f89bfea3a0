"""Windows' classic console, where one mouse click blocks all output until the next key."""

import ctypes
import queue
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, redirect_stderr, redirect_stdout, suppress
from typing import Any, TextIO, cast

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
    writes: queue.SimpleQueue[Callable[[], object] | None] = queue.SimpleQueue()

    def work() -> None:
        while write := writes.get():
            with suppress(OSError, ValueError):
                write()

    thread = threading.Thread(target=work, name="console", daemon=True)
    thread.start()
    try:
        with ExitStack() as stack:
            if sys.stdout and sys.stdout.isatty():
                stack.enter_context(redirect_stdout(cast(TextIO, _Queued(sys.stdout, writes.put))))
            if sys.stderr and sys.stderr.isatty():
                stack.enter_context(redirect_stderr(cast(TextIO, _Queued(sys.stderr, writes.put))))
            yield
    finally:
        writes.put(None)
        thread.join(_LAST_WORDS_SECONDS)


class _Queued:
    def __init__(self, stream: TextIO, later: Callable[[Callable[[], object]], None]) -> None:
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
