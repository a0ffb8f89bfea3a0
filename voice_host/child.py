"""An object that lives in a child process, so that its crash cannot take the game with it."""

import ctypes
import importlib
import os
import pickle
import signal
import subprocess
import sys
import threading
from contextlib import suppress
from pathlib import Path
from typing import Any

from voice_host.errors import HostError, cause

# With a heap for each thread, glibc keeps far more memory than the models need.
_ONE_HEAP = {"MALLOC_ARENA_MAX": "1"}


class CrashError(Exception):
    """The child died, hung or failed unexpectedly. The next call starts a new one."""


class Child:
    def __init__(self, factory: str, *arguments: object, patience: float) -> None:
        """`factory` is "module:name", which is imported only in the child."""
        self._recipe = factory, arguments
        self._patience = patience
        self._process: subprocess.Popen[bytes] | None = None

    def start(self) -> None:
        if self._process is None:
            paths = [str(Path(__file__).parents[1]), os.environ.get("PYTHONPATH", "")]
            self._process = subprocess.Popen(
                [sys.executable, "-P", "-m", __name__],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
                env=os.environ | _ONE_HEAP | {"PYTHONPATH": os.pathsep.join(filter(None, paths))},
            )
            try:
                self._exchange(self._recipe, max(self._patience, 120))
            except HostError:
                self.close()
                raise

    def call(self, method: str, *arguments: object) -> Any:
        self.start()
        return self._exchange((method, arguments), self._patience)

    def close(self) -> None:
        process, self._process = self._process, None
        if process:
            process.kill()
            with suppress(OSError), process:
                pass

    def _exchange(self, request: object, patience: float) -> Any:
        process = self._process
        if not (process and process.stdin and process.stdout):
            raise CrashError("closed")
        watchdog = threading.Timer(patience, process.kill)
        watchdog.daemon = True
        watchdog.start()
        try:
            pickle.dump(request, process.stdin)
            process.stdin.flush()
            outcome, value = pickle.load(process.stdout)
        except (OSError, EOFError, ValueError, pickle.UnpicklingError):
            outcome, value = "crashed", f"exit status {process.poll()}"
        finally:
            watchdog.cancel()
        if outcome == "refused":
            raise HostError(value[0], **value[1])
        if outcome == "crashed":
            self.close()
            raise CrashError(value)
        return value


def _give_back_memory() -> None:
    """Loading a model leaves freed copies of its weights in glibc's heap."""
    if sys.platform == "linux" and hasattr(libc := ctypes.CDLL(None), "malloc_trim"):
        libc.malloc_trim(0)


def _serve() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle.
    replies = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # Libraries print.
    served = None
    with suppress(EOFError):
        while True:
            name, arguments = pickle.load(sys.stdin.buffer)
            reply: tuple[str, Any] = "done", None
            try:
                if served is None:
                    module, _, factory = name.partition(":")
                    served = getattr(importlib.import_module(module), factory)(*arguments)
                    _give_back_memory()
                else:
                    reply = "done", getattr(served, name)(*arguments)
            except HostError as problem:
                reply = "refused", (problem.key, problem.details)
            except Exception as error:
                reply = "crashed", cause(error)
            pickle.dump(reply, replies)
            replies.flush()


if __name__ == "__main__":
    _serve()
