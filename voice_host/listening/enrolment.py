"""The phrases in a recording of the host alone. They need not be commands."""

from collections.abc import Iterator
from itertools import pairwise

import numpy as np

from voice_host.audio.pitch import pitch
from voice_host.audio.samples import HEARING_RATE, Samples
from voice_host.audio.tape import FRAME_SAMPLES, FRAME_SECONDS

_SPEAKING_SHARE, _ABOVE_THE_ROOM_RATIO = 0.03, 4
_PAUSE_FRAMES, _MARGIN_FRAMES = round(0.6 / FRAME_SECONDS), round(0.15 / FRAME_SECONDS)
_LONGEST_SAMPLES = 4 * HEARING_RATE


def phrases_in(sound: Samples) -> Iterator[Samples]:
    frames = np.pad(sound, (0, FRAME_SAMPLES - len(sound) % FRAME_SAMPLES))
    powers = frames.reshape(-1, FRAME_SAMPLES).var(axis=1)
    room, voice = np.percentile(powers, [10, 97])
    loud = np.flatnonzero(powers > max(_SPEAKING_SHARE * voice, _ABOVE_THE_ROOM_RATIO * room))
    starts = np.flatnonzero(np.diff(loud, prepend=-np.inf) > _PAUSE_FRAMES)
    for first, after in pairwise([*starts, len(loud)]):
        start, end = max(0, loud[first] - _MARGIN_FRAMES), loud[after - 1] + _MARGIN_FRAMES
        speech = sound[start * FRAME_SAMPLES : end * FRAME_SAMPLES]
        yield from filter(pitch, np.array_split(speech, 1 + len(speech) // _LONGEST_SAMPLES))
