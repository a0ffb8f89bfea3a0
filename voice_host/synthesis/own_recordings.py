"""The host's own voice in place of the synthesiser's."""

import difflib
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from voice_host.audio.samples import SPEAKING_RATE, Samples, levelled, trimmed
from voice_host.audio.sound_files import SUFFIXES, duration, read_sound
from voice_host.errors import HostError
from voice_host.synthesis.interface import is_called_number

LOUDNESS = 0.2
_LONGEST_RECORDING_SECONDS = 30
_LONGEST_NUMBER_SECONDS = 0.9  # It leaves a gap inside the fastest beat.
_FRAME_SAMPLES = SPEAKING_RATE // 100
_GAP_INSIDE_A_WORD_FRAMES = 22
_SHORTEST_WORD_FRAMES = 10
_MARGIN_FRAMES = 3
_ROOM_PERCENTILE = 20
_SPEECH_TO_ROOM_RATIO = 3
_SPEECH_TO_PEAK_RATIO = 0.03


def polished(sound: Samples) -> Samples:
    """Trimmed to its onset, and as loud as every other phrase. Empty if it is silent."""
    sound = trimmed(sound, SPEAKING_RATE)
    return levelled(sound, SPEAKING_RATE, LOUDNESS) if len(sound) else sound


def read_recordings(folder: Path, names: Sequence[str]) -> dict[str, Samples]:
    files = [path for path in folder.glob("[!.]*") if path.suffix.lower() in SUFFIXES]
    if not files:
        raise HostError("recordings.empty", folder=folder)
    return {path.stem: _read(path, names) for path in sorted(files)}


def number_in(take: Samples) -> Samples:
    """The one word in a take, without the room and the mouse clicks around it."""
    padded = np.pad(take, (0, _FRAME_SAMPLES - len(take) % _FRAME_SAMPLES))
    levels = padded.reshape(-1, _FRAME_SAMPLES).std(axis=1)
    room = np.percentile(levels, _ROOM_PERCENTILE)
    threshold = max(_SPEECH_TO_ROOM_RATIO * room, _SPEECH_TO_PEAK_RATIO * levels.max())
    loud = np.flatnonzero(levels > threshold)
    bursts = np.split(loud, np.flatnonzero(np.diff(loud) > _GAP_INSIDE_A_WORD_FRAMES) + 1)
    word = max(bursts, key=len)
    if len(word) < _SHORTEST_WORD_FRAMES:
        raise HostError("recordings.no_word")
    first, last = max(0, word[0] - _MARGIN_FRAMES), word[-1] + 1 + _MARGIN_FRAMES
    sound = polished(take[first * _FRAME_SAMPLES : last * _FRAME_SAMPLES])
    if not len(sound):
        raise HostError("recordings.no_word")
    if len(sound) > _LONGEST_NUMBER_SECONDS * SPEAKING_RATE:
        raise HostError("recordings.slow_word", most=_LONGEST_NUMBER_SECONDS)
    return sound


def _read(path: Path, names: Sequence[str]) -> Samples:
    if path.stem not in names:
        guess = difflib.get_close_matches(path.stem, names, 1, 0)[0]
        raise HostError("recordings.unknown", path=path, guess=guess)
    if duration(path) > _LONGEST_RECORDING_SECONDS:
        raise HostError("recordings.too_long", path=path, most=_LONGEST_RECORDING_SECONDS)
    sound = polished(read_sound(path, SPEAKING_RATE))
    if not len(sound):
        raise HostError("sound.silent", path=path)
    if is_called_number(path.stem) and len(sound) > _LONGEST_NUMBER_SECONDS * SPEAKING_RATE:
        raise HostError("recordings.off_beat", path=path, most=_LONGEST_NUMBER_SECONDS)
    return sound
