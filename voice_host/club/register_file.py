"""The register on the disk."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock

from voice_host.club.register import VERSION, Register
from voice_host.files.folders import data_folder
from voice_host.files.versions import read_versioned
from voice_host.files.writing import make_private_folder, write_whole, writing_to

_LOCK_WAIT_SECONDS = 2


def has_register() -> bool:
    return _path().exists()


def read_register() -> Register:
    return read_versioned(_path(), Register, VERSION) or Register()


@contextmanager
def changing_register() -> Iterator[Register]:
    with writing_to(_path()):
        make_private_folder(data_folder())
        with FileLock(data_folder() / ".players.lock", mode=0o600, timeout=_LOCK_WAIT_SECONDS):
            register = read_register()
            before = register.model_copy(deep=True)
            yield register
            if register != before:
                write_whole(_path(), register.model_dump_json(indent=1).encode(), private=True)


def _path() -> Path:
    return data_folder() / "players.json"
