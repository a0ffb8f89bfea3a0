"""Read recordings of any rate and length as mono, and write WAV files."""

import itertools
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
import soundfile
import soxr

from voice_host.audio.downmix import Downmix
from voice_host.audio.samples import Samples
from voice_host.errors import HostError, cause
from voice_host.files.reading import reading_from
from voice_host.files.writing import whole_file

if TYPE_CHECKING:
    from av import AudioFrame, AudioStream
    from av.container import InputContainer

SUFFIXES = frozenset({".wav", ".flac", ".ogg", ".opus", ".mp3", ".aiff", ".aif"})
_FORMATS = "wav,w64,flac,ogg,mp3,aiff,caf,au,mov,matroska"
"""FFmpeg also knows playlists, which would have it open other files and addresses."""
_RATES = range(4000, 768_001)
_MOST_CHANNELS = 32
_MOST_BAD_PACKETS = 20


def blocks(path: Path, rate: int, size: int) -> Iterator[Samples]:
    """Blocks of `size` samples, the last one shorter. Only a second is in memory at a time."""
    held = np.zeros(0, np.float32)
    for sound in _mono(path, rate):
        held = np.concatenate([held, sound])
        while len(held) >= size:
            yield held[:size]
            held = held[size:]
    if len(held):
        yield held


def read_sound(path: Path, rate: int) -> Samples:
    return np.concatenate([np.zeros(0, np.float32), *blocks(path, rate, 10 * rate)])


def duration(path: Path) -> float:
    """Counted, since a header may have no length in it, or a wrong one."""
    with _opened(path) as (file, stream):
        ticks = sum(packet.duration or 0 for packet in file.demux(stream))
        return float(ticks * (stream.time_base or 0))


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


def _mono(path: Path, rate: int) -> Iterator[Samples]:
    """Files that were joined end to end may change their rate and channels midway."""
    for (own_rate, channels, _), frames in itertools.groupby(
        _frames(path), lambda frame: (frame.rate, len(frame.layout.channels), frame.format.name)
    ):
        if own_rate not in _RATES or channels > _MOST_CHANNELS:
            raise HostError("sound.broken", path=path)
        mix, resampler = Downmix(channels), soxr.ResampleStream(own_rate, rate, 1)
        for second in _seconds(frames, own_rate):
            yield resampler.resample_chunk(mix(second.reshape(-1, channels)))
        yield resampler.resample_chunk(np.zeros(0, np.float32), last=True)


def _seconds(frames: Iterator["AudioFrame"], rate: int) -> Iterator[Samples]:
    import av

    to_floats = av.AudioResampler("flt", frame_size=rate)
    for frame in itertools.chain(frames, [None]):
        for second in to_floats.resample(frame):
            yield np.nan_to_num(second.to_ndarray().astype(np.float32)).clip(-1, 1)


def _frames(path: Path) -> Iterator["AudioFrame"]:
    """A few packets that are no sound are passed over: tags between two MP3s, or a cut-off end."""
    import av

    good = bad = 0
    with _opened(path) as (file, stream):
        for packet in file.demux(stream):
            try:
                frames = stream.decode(packet)
            except av.FFmpegError:
                frames, bad = [], bad + 1
            if bad > _MOST_BAD_PACKETS:
                break
            good += len(frames)
            for frame in frames:
                frame.pts = None  # Joined files begin their time again.
                yield frame
    if bad > min(good, _MOST_BAD_PACKETS):
        raise HostError("sound.broken", path=path)


@contextmanager
def _opened(path: Path) -> Iterator[tuple["InputContainer", "AudioStream"]]:
    import av

    options = {"format_whitelist": _FORMATS}
    source = f"file:{path}"  # Given a Python file that is empty, FFmpeg crashes under Wine.
    with reading_from(path), path.open("rb"):
        try:
            with av.open(source, "r", options=options, metadata_errors="ignore") as file:
                stream = next(iter(file.streams.audio), None)
                if stream is None or stream.codec_context is None or not stream.rate:
                    raise HostError("sound.broken", path=path)
                yield file, stream
        except (av.FFmpegError, OSError) as error:
            raise HostError("sound.broken", path=path) from error
