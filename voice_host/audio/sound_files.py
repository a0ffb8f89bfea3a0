"""Read recordings of any rate and length as mono, and write WAV files."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import numpy as np
import soundfile
import soxr

from voice_host.audio.samples import Samples
from voice_host.errors import HostError, cause
from voice_host.files.reading import reading_from
from voice_host.files.writing import whole_file

SUFFIXES = frozenset({".wav", ".flac", ".ogg", ".opus", ".mp3", ".aiff", ".aif"})
_LOWEST_RATE = 4000


def blocks(path: Path, rate: int, size: int) -> Iterator[Samples]:
    """Blocks of `size` samples, the last one shorter. Only a second is in memory at a time."""
    held = np.zeros(0, np.float32)
    with _opened(path) as file:
        resampler = soxr.ResampleStream(file.samplerate, rate, 1)
        ended = False
        while not ended:
            read = file.read(file.samplerate, "float32", always_2d=True)
            ended = len(read) == 0
            mono = np.nan_to_num(read).clip(-1, 1).mean(axis=1)
            held = np.concatenate([held, resampler.resample_chunk(mono, last=ended)])
            while len(held) >= size or (ended and len(held)):
                yield held[:size]
                held = held[size:]


def read_sound(path: Path, rate: int) -> Samples:
    return np.concatenate([np.zeros(0, np.float32), *blocks(path, rate, 10 * rate)])


def duration(path: Path) -> float:
    with _opened(path) as file:
        return float(file.frames / file.samplerate)


@contextmanager
def wav_writer(path: Path, rate: int, *, private: bool = False) -> Iterator[soundfile.SoundFile]:
    with (
        whole_file(path, private=private) as target,
        soundfile.SoundFile(
            target.fileno(), "w", rate, 1, "PCM_16", format="WAV", closefd=False
        ) as file,
    ):
        try:
            yield file
        except soundfile.SoundFileError as error:
            raise OSError(cause(error)) from error


def write_sound(path: Path, samples: Samples, rate: int, *, private: bool = False) -> None:
    with wav_writer(path, rate, private=private) as file:
        file.write(samples.clip(-1, 1))


@contextmanager
def _opened(path: Path) -> Iterator[soundfile.SoundFile]:
    try:
        with (
            reading_from(path),
            path.open("rb") as source,
            soundfile.SoundFile(source.fileno(), closefd=False) as file,
        ):
            if file.samplerate < _LOWEST_RATE:
                raise HostError("sound.broken", path=path)
            yield file
    except soundfile.SoundFileError as error:
        raise HostError("sound.broken", path=path) from error
