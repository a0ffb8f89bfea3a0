"""One desk for a data folder: starting the program again finds the one that is running."""

import threading
import webbrowser
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial

from filelock import FileLock, Timeout

from voice_host import timing
from voice_host.errors import HostError
from voice_host.files import dot_files
from voice_host.files.writing import make_private_folder

_ADDRESS = ".desk-address"
_STARTING_SECONDS = 20
_POLL_SECONDS = 0.1


@contextmanager
def running_elsewhere() -> Iterator[str | None]:
    """The address of the desk that is running; or None, and then this is the only one."""
    lock, address = None, None
    for folder in dot_files.folders():
        with suppress(OSError):  # No folder that refuses keeps the desk shut.
            make_private_folder(folder)
            address = _acquire_or_find(lock := FileLock(folder / ".desk.lock", mode=0o600))
            break
    try:
        yield address
    finally:
        if lock and lock.is_locked:
            dot_files.forget(_ADDRESS)
            lock.release()


def publish(address: str) -> None:
    """It holds the key, so only this user may read it."""
    dot_files.keep(_ADDRESS, address.encode())


def open_in_browser(address: str, *, outlives_us: bool) -> None:
    """In a thread, since some browsers do not return until they are closed."""
    opening = partial(webbrowser.open, address)
    threading.Thread(target=opening, name="browser", daemon=not outlives_us).start()


def _acquire_or_find(lock: FileLock) -> str | None:
    """After a double click, the other one may not have its address yet."""
    end = timing.now() + _STARTING_SECONDS
    while timing.now() < end:
        try:
            lock.acquire(timeout=_POLL_SECONDS)
        except Timeout:
            with suppress(FileNotFoundError):
                if path := dot_files.find(_ADDRESS):
                    return path.read_text(encoding="utf-8")
        else:
            dot_files.forget(_ADDRESS)  # Left by one that was killed.
            return None
    raise HostError("desk.other_is_stuck")
