"""A sample of the silent end of a long window, as the encoder gives it.

Whisper was trained on 30 s windows, and hears worse in the short ones that are quick, unless this
is added to each. Encoding it would take a third of the start-up, so it is kept in the cache.
"""

import hashlib
import io
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import numpy as np

from voice_host.audio.samples import HEARING_RATE, Samples
from voice_host.errors import HostError
from voice_host.files.folders import cache_folder
from voice_host.files.writing import make_private_folder, write_whole

_TRAINED_WINDOW_SECONDS = 30
_SILENT_FRAMES = slice(200, None, 8)


def silent_frames(model_folder: Path, encode: Callable[[Samples, float], Samples]) -> Samples:
    path = _cached_path(model_folder)
    with suppress(OSError, ValueError, EOFError):
        return np.asarray(np.load(path), np.float32)
    noise = np.random.default_rng(0).normal(0, 0.01, 2 * HEARING_RATE).astype(np.float32)
    frames = np.ascontiguousarray(encode(noise, _TRAINED_WINDOW_SECONDS)[_SILENT_FRAMES])
    content = io.BytesIO()
    np.save(content, frames)
    with suppress(HostError, OSError):  # It is then only encoded again.
        make_private_folder(path.parent)
        write_whole(path, content.getvalue())
    return frames


def _cached_path(model_folder: Path) -> Path:
    weights = (model_folder / "model.bin").stat()
    key = repr((model_folder, weights.st_size, weights.st_mtime_ns, _SILENT_FRAMES))
    name = hashlib.sha256(key.encode()).hexdigest()[:16]
    return cache_folder() / "hearing" / f"silence-{name}.npy"
