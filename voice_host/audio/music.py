"""A host's folder of music, decoded and checked before the game, and kept ready on the disk."""

import hashlib
import itertools
from pathlib import Path

import numpy as np

from voice_host.audio.masking import LOUDEST, Playlist
from voice_host.audio.samples import SPEAKING_RATE, Samples, levelled, trimmed
from voice_host.audio.sound_files import SUFFIXES, blocks, duration
from voice_host.errors import HostError
from voice_host.files.folders import cache_folder
from voice_host.files.writing import whole_file

LONGEST_TRACK_MINUTES = 20
_MOST_TRACKS = 12  # More than a game has nights.
_USED_SECONDS = 180  # More than a night lasts.
_DECODING = 2  # Raise it to have the kept tracks decoded again.
_FADE = SPEAKING_RATE // 20


def load_music(folder: Path) -> Playlist:
    tracks = sorted(
        path
        for path in folder.glob("*")
        if path.suffix.lower() in SUFFIXES and not path.name.startswith(".")
    )
    if not tracks:
        raise HostError("music.empty", folder=folder, kinds=", ".join(sorted(SUFFIXES)))
    tracks = tracks[:_MOST_TRACKS]

    stamps = [
        (str(track.resolve()), track.stat().st_size, track.stat().st_mtime) for track in tracks
    ]
    cached = (
        cache_folder()
        / "music"
        / f"{hashlib.sha256(repr((_DECODING, stamps)).encode()).hexdigest()[:24]}.raw"
    )
    if not cached.is_file():
        cached.parent.mkdir(parents=True, exist_ok=True)
        _decode(tracks, cached)
    starts = np.fromfile(cached, "<i8", len(tracks)).tolist()
    return Playlist(np.memmap(cached, "<i2", "r", offset=8 * len(tracks)), starts)


def _decode(tracks: list[Path], target: Path) -> None:
    """The file holds each track's first position, and then the samples."""
    with whole_file(target) as file:
        file.seek(8 * len(tracks))
        lengths = [
            file.write((_sound(track) * 32767).astype("<i2").tobytes()) // 2 for track in tracks
        ]
        file.seek(0)
        file.write(np.cumsum([0, *lengths[:-1]]).astype("<i8").tobytes())


def _sound(track: Path) -> Samples:
    if duration(track) > 60 * LONGEST_TRACK_MINUTES:
        raise HostError("music.too_long", path=track, most=LONGEST_TRACK_MINUTES)
    seconds = itertools.islice(blocks(track, SPEAKING_RATE, SPEAKING_RATE), _USED_SECONDS)
    sound = trimmed(np.concatenate([np.zeros(0, np.float32), *seconds]), SPEAKING_RATE)
    if len(sound) < 2 * _FADE:
        raise HostError("sound.silent", path=track)
    sound = levelled(sound, SPEAKING_RATE, LOUDEST)
    sound[:_FADE] *= np.linspace(0, 1, _FADE)
    sound[-_FADE:] *= np.linspace(1, 0, _FADE)
    return sound
