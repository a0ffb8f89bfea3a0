"""One desk for a data folder: starting the program again finds the one that is running."""

import threading
import webbrowser
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path

from filelock import FileLock, Timeout

from voice_host import timing
from voice_host.errors import HostError
from voice_host.files.folders import data_folder
from voice_host.files.writing import make_private_folder, write_whole, writing_to

_STARTING_SECONDS = 20
_POLL_SECONDS = 0.1


@contextmanager
def running_elsewhere() -> Iterator[str | None]:
    """The address of the desk that is running; or None, and then this is the only one."""
    lock = FileLock(data_folder() / ".desk.lock", mode=0o600)
    with writing_to(data_folder()):
        make_private_folder(data_folder())
        address = _acquire_or_find(lock)
    try:
        yield address
    finally:
        if lock.is_locked:
            _address_file().unlink(missing_ok=True)
            lock.release()


def publish(address: str) -> None:
    """It holds the key, so only this user may read it."""
    with suppress(HostError):  # A full disk must not keep the desk shut.
        write_whole(_address_file(), address.encode(), private=True)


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
                return _address_file().read_text(encoding="utf-8")
        else:
            _address_file().unlink(missing_ok=True)  # Left by one that was killed.
            return None
    raise HostError("desk.other_is_stuck")


def _address_file() -> Path:
    return data_folder() / ".desk-address"
