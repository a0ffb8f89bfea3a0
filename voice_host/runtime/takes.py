"""Recording the host on request, and judging the level."""

import queue
from collections.abc import Callable
from contextlib import closing
from statistics import median
from typing import NamedTuple

import numpy as np

from voice_host.audio.devices import Microphone
from voice_host.audio.samples import HEARING_RATE, Samples, decibels
from voice_host.audio.tape import Tape
from voice_host.errors import HostError

_CLIPPING, _TOO_QUIET, _LEAST_MARGIN = 0.98, -42, 18
_FRAME = HEARING_RATE // 50


class Levels(NamedTuple):
    voice: float
    """In decibels below full scale, like `background`."""
    background: float
    clipped: bool


def record(
    device: str | None,
    seconds: float,
    *,
    until_pause: bool = False,
    started: Callable[[], None] = lambda: None,
) -> Samples:
    arrived: queue.SimpleQueue[Samples] = queue.SimpleQueue()
    tape = Tape()
    with closing(Microphone(device, arrived.put)) as microphone:
        microphone.open()
        started()
        while tape.now < seconds:
            try:
                tape.add(arrived.get(timeout=2))
            except queue.Empty:
                raise HostError("sound.no_microphone", cause="timeout") from None
            if (
                until_pause
                and tape.speech(0, tape.now) > 0.5
                and not tape.speech(tape.now - 1, tape.now)
            ):
                break
    return tape.samples(0, tape.now)


def levels(samples: Samples) -> Levels:
    frames = samples[: len(samples) // _FRAME * _FRAME].reshape(-1, _FRAME)
    background, voice = np.percentile(np.sqrt(np.square(frames).mean(axis=1)), [10, 92])
    return Levels(
        decibels(voice), decibels(background), (np.abs(samples) > _CLIPPING).mean() > 1e-3
    )


def typical(takes: list[Levels]) -> Levels:
    voice, background, clipped = zip(*takes, strict=True)
    return Levels(median(voice), median(background), sum(clipped) > len(takes) / 5)


def advice(level: Levels) -> str:
    """A key in the phrase files."""
    if level.clipped:
        return "too_loud"
    if level.voice < _TOO_QUIET:
        return "too_quiet"
    return "too_far" if level.voice - level.background < _LEAST_MARGIN else "good_level"
