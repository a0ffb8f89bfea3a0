"""Rendered phrases on the disk, or in memory where the disk refuses them."""

import hashlib
import io
from pathlib import Path

import numpy as np

from voice_host.audio.samples import Samples
from voice_host.errors import HostError
from voice_host.files.folders import cache_folder
from voice_host.files.writing import write_whole


class SpeechCache:
    """A key is whatever decides the sound; its `repr` must be the same in every run."""

    def __init__(self) -> None:
        self._folder = cache_folder() / "speech"
        self._unwritten: dict[Path, Samples] = {}

    def get(self, key: object) -> Samples | None:
        """None also for a damaged file, which the next `put` replaces."""
        path = self._path(key)
        try:
            return np.asarray(np.load(path), np.float32)
        except (OSError, ValueError, EOFError):
            return self._unwritten.get(path)

    def put(self, key: object, sound: Samples) -> Samples:
        """The sound as `get` will give it, so that a first game sounds like any other."""
        path, stored = self._path(key), sound.astype(np.float16)
        content = io.BytesIO()
        np.save(content, stored)
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            write_whole(path, content.getvalue())
        except (OSError, HostError):
            self._unwritten[path] = stored.astype(np.float32)
        return stored.astype(np.float32)

    def _path(self, key: object) -> Path:
        return self._folder / f"{hashlib.sha256(repr(key).encode()).hexdigest()[:32]}.npy"
