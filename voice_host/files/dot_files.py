"""Small private files that the program can make again: in the data folder, or else a spare one."""

from contextlib import suppress
from pathlib import Path

from voice_host.errors import HostError
from voice_host.files.folders import data_folder, spare_folders
from voice_host.files.writing import make_private_folder, write_whole


def folders() -> list[Path]:
    return [data_folder(), *spare_folders()]


def find(name: str) -> Path | None:
    """The one that was written last."""
    found = []
    for folder in folders():
        with suppress(OSError):
            found.append(((folder / name).stat().st_mtime, folder / name))
    return max(found)[1] if found else None


def read_word(name: str) -> str | None:
    with suppress(OSError, ValueError):
        if path := find(name):
            return path.read_text(encoding="ascii")
    return None


def keep(name: str, content: bytes) -> Path | None:
    """None if no folder takes it."""
    for folder in folders():
        with suppress(OSError, HostError):
            make_private_folder(folder)
            write_whole(folder / name, content, private=True)
            return folder / name
    return None


def forget(name: str) -> None:
    for folder in folders():
        with suppress(OSError):
            (folder / name).unlink()
