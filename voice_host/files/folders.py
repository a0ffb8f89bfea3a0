"""The user's folders."""

import hashlib
import os
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

import platformdirs

_NAME = "voice-host"
_IS_WINDOWS = os.name == "nt"
_STORE_PYTHON = "PythonSoftwareFoundation.Python."


def data_folder() -> Path:
    """Games, decks and kept recordings: what cannot be made again."""
    if chosen := os.environ.get("VOICE_HOST_DATA"):
        return Path(chosen)
    if _IS_WINDOWS:
        # What the Microsoft Store's Python writes to the usual place is removed along with it.
        apart = Path.home() / f"{_NAME}-data"
        if _STORE_PYTHON in sys.base_prefix or apart.is_dir():
            return apart
    return platformdirs.user_data_path(_NAME, False)


def former_data_folders() -> list[Path]:
    """On Windows: the usual one if it is out of use, and those inside the Store's Pythons."""
    if not _IS_WINDOWS or os.environ.get("VOICE_HOST_DATA"):
        return []
    usual = platformdirs.user_data_path(_NAME, False)
    inside = usual.parent.glob(f"Packages/{_STORE_PYTHON}*/LocalCache/Local/{_NAME}")
    found = [usual, *sorted(inside, key=lambda each: -each.stat().st_mtime)]
    return [each for each in found if each.is_dir() and each != data_folder()]


def cache_folder() -> Path:
    """Models and rendered speech."""
    return Path(os.environ.get("VOICE_HOST_CACHE") or platformdirs.user_cache_path(_NAME, False))


def spare_folders() -> list[Path]:
    """For what this data folder refuses. The temporary one is often on another disk."""
    name = f"{_NAME}-unsaved-{hashlib.sha256(bytes(data_folder().absolute())).hexdigest()[:12]}"
    folders = [cache_folder() / name]
    with suppress(OSError):
        folders.append(Path(tempfile.gettempdir()) / name)
    return folders


def model_folders() -> list[Path]:
    """Where models are looked for. Downloads go to the first."""
    if chosen := os.environ.get("VOICE_HOST_MODELS"):
        return [Path(chosen)]
    checkout = Path(__file__).resolve().parents[2]
    in_checkout = [checkout / "models"] if (checkout / "pyproject.toml").exists() else []
    return [cache_folder() / "models", *in_checkout]
