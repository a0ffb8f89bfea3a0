"""An object that lives in a child process, so that its crash cannot take the game with it."""

import ctypes
import faulthandler
import importlib
import os
import pickle
import signal
import subprocess
import sys
import threading
import traceback
from contextlib import suppress
from pathlib import Path
from typing import Any

from voice_host.errors import HostError, cause
from voice_host.libraries import is_blocked

# With a heap for each thread, glibc keeps far more memory than the models need, and on some
# processors Whisper's encoder runs at half its speed. The largest arrays stay out of the heap,
# where they would leave holes; were smaller ones to do so too, hearing would take twice as long.
_SMALL_HEAP = {
    "MALLOC_ARENA_MAX": "1",
    "MALLOC_MMAP_THRESHOLD_": str(2**20),
    "MALLOC_TRIM_THRESHOLD_": str(2**25),
}
_SHORTEST_START_TIMEOUT_SECONDS = 120
_EXIT_SECONDS = 1
_LOW_PRIORITY_NICENESS = 15
_WINDOWS_IDLE_PRIORITY = 0x40
# Ways to die that are the computer's doing, by exit status: POSIX signals, then Windows' codes.
_COMPUTERS_FAULTS = {
    -4: "system.old_processor",
    -9: "system.no_memory",
    0xC000001D: "system.old_processor",
    0xC0000017: "system.no_memory",
}


class CrashError(Exception):
    """The child died, hung or failed unexpectedly. The next call starts a new one."""

    def __init__(self, description: str, computers_fault: str | None = None) -> None:
        super().__init__(description)
        self.computers_fault = computers_fault
        """The key of a message, if the computer is to blame and not what the child was given."""


class Child:
    def __init__(
        self,
        factory: str,
        *arguments: object,
        timeout_seconds: float,
        low_priority: bool = False,
    ) -> None:
        """`factory` is "module:name", which is imported only in the child."""
        self._factory = factory
        self._arguments = arguments
        self._timeout_seconds = timeout_seconds
        self._low_priority = low_priority
        self._process: subprocess.Popen[bytes] | None = None

    def start(self) -> None:
        """A `CrashError` comes from the factory; what is wrong with the computer, a `HostError`."""
        if self._process is not None:
            return
        self._process = _spawned(low_priority=self._low_priority)
        timeout_seconds = max(self._timeout_seconds, _SHORTEST_START_TIMEOUT_SECONDS)
        is_imported = False
        try:
            self._exchange(self._factory, timeout_seconds)
            is_imported = True
            self._exchange(self._arguments, timeout_seconds)
        except CrashError as crash:
            if is_imported and not crash.computers_fault:
                raise
            raise HostError(crash.computers_fault or "system.no_library", cause=crash) from crash
        except HostError:
            self.close()
            raise

    def call(self, method: str, *arguments: object) -> Any:
        self.start()
        return self._exchange((method, arguments), self._timeout_seconds)

    def close(self) -> None:
        process, self._process = self._process, None
        if process:
            process.kill()
            with suppress(OSError), process:
                pass

    def _exchange(self, request: object, timeout_seconds: float) -> Any:
        process = self._process
        if not (process and process.stdin and process.stdout):
            raise CrashError("closed")
        timed_out = threading.Event()

        def give_up() -> None:
            timed_out.set()
            process.kill()

        watchdog = threading.Timer(timeout_seconds, give_up)
        watchdog.daemon = True
        watchdog.start()
        try:
            pickle.dump(request, process.stdin)
            process.stdin.flush()
            outcome, value = pickle.load(process.stdout)
        except (OSError, EOFError, ValueError, pickle.UnpicklingError):
            outcome = "crashed"
            value = ("timeout", "system.too_slow") if timed_out.is_set() else _death(process)
        finally:
            watchdog.cancel()
        if outcome == "refused":
            raise HostError(value[0], **value[1])
        if outcome == "crashed":
            self.close()
            raise CrashError(*value)
        return value


def computers_fault(error: Exception) -> str | None:
    """The key of a message, if the error is the computer's or the installation's."""
    if isinstance(error, MemoryError):
        return "system.no_memory"
    if is_blocked(error):
        return "system.blocked"
    # A native library that does not load raises OSError, from the module that wraps it.
    frames = traceback.extract_tb(error.__traceback__)
    if isinstance(error, ImportError) or any(frame.name == "<module>" for frame in frames):
        return "system.no_library"
    return None


def _is_debugging() -> bool:
    return bool(os.environ.get("VOICE_HOST_DEBUG"))


def _spawned(*, low_priority: bool) -> "subprocess.Popen[bytes]":
    paths = [str(Path(__file__).parents[1]), os.environ.get("PYTHONPATH", "")]
    process = subprocess.Popen(
        [sys.executable, "-P", "-m", __name__],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        # Not descriptor 2, which is shut off while sound drivers chatter.
        stderr=sys.stderr if _is_debugging() else subprocess.DEVNULL,
        env=os.environ | _SMALL_HEAP | {"PYTHONPATH": os.pathsep.join(filter(None, paths))},
        creationflags=_WINDOWS_IDLE_PRIORITY if low_priority and os.name == "nt" else 0,
    )
    if low_priority and sys.platform != "win32":
        with suppress(OSError):
            os.setpriority(os.PRIO_PROCESS, process.pid, _LOW_PRIORITY_NICENESS)
    return process


def _death(process: "subprocess.Popen[bytes]") -> tuple[str, str | None]:
    with suppress(subprocess.TimeoutExpired):
        process.wait(_EXIT_SECONDS)
    return f"exit status {process.returncode}", _COMPUTERS_FAULTS.get(process.returncode)


def give_back_memory() -> None:
    """Loading or running a model leaves much freed memory in glibc's heap."""
    if sys.platform == "linux" and hasattr(libc := ctypes.CDLL(None), "malloc_trim"):
        libc.malloc_trim(0)


def _serve() -> None:
    """The requests are the factory's name, then its arguments, then calls of methods."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle.
    if _is_debugging():
        faulthandler.enable()
    replies = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # Libraries print.
    factory = served = None
    while sys.stdin.buffer.peek(1):  # type: ignore[union-attr]
        reply: tuple[str, Any] = "done", None
        try:
            request = pickle.load(sys.stdin.buffer)
            if factory is None:
                module, _, name = request.partition(":")
                factory = getattr(importlib.import_module(module), name)
            elif served is None:
                served = factory(*request)
                give_back_memory()
            else:
                method, arguments = request
                reply = "done", getattr(served, method)(*arguments)
        except HostError as problem:
            reply = "refused", (problem.key, problem.details)
            traceback.print_exc()
        except Exception as error:
            reply = "crashed", (cause(error), computers_fault(error))
            traceback.print_exc()
        pickle.dump(reply, replies)
        replies.flush()


if __name__ == "__main__":
    _serve()
