"""The user's folders."""

import hashlib
import os
import tempfile
from contextlib import suppress
from pathlib import Path

import platformdirs

_NAME = "voice-host"


def data_folder() -> Path:
    """Games, decks and kept recordings: what cannot be made again."""
    return Path(os.environ.get("VOICE_HOST_DATA") or platformdirs.user_data_path(_NAME, False))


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
