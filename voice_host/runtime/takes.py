"""Recording the host on request, and judging the level."""

import queue
from collections.abc import Callable
from contextlib import closing
from statistics import median
from typing import NamedTuple

import numpy as np

from voice_host import timing
from voice_host.audio.devices import Microphone
from voice_host.audio.samples import HEARING_RATE, Samples, decibels
from voice_host.audio.tape import Tape
from voice_host.errors import HostError

_CLIPPING_AMPLITUDE = 0.98
_TOO_QUIET_DECIBELS = -42
_LEAST_MARGIN_DECIBELS, _LEAST_CLOSE_MARGIN_DECIBELS = 18, 25
_LEAST_VOICE_MARGIN_DECIBELS = 6
_TELEPHONE_HERTZ, _LEAST_SHARE_ABOVE = 4300, 1e-6
_LEAST_SPEECH_SECONDS = 0.5
_LONGEST_STALL_SECONDS = 2
_CLOSING_PAUSE_SECONDS = 1.6
"""Longer than a host's usual hesitation after the wake word."""
_FRAME_SAMPLES = HEARING_RATE // 50


class Levels(NamedTuple):
    voice: float
    """In decibels below full scale, like `background`."""
    background: float
    clipped: bool

    @property
    def has_voice(self) -> bool:
        return self.voice - self.background >= _LEAST_VOICE_MARGIN_DECIBELS


def record(
    device: str | None,
    seconds: float,
    *,
    until_pause: bool = False,
    started: Callable[[], None] = lambda: None,
    is_over: Callable[[], bool] = lambda: False,
) -> Samples:
    arrived: queue.SimpleQueue[Samples] = queue.SimpleQueue()
    tape = Tape()
    with closing(Microphone(device, arrived.put)) as microphone:
        microphone.open()
        started()
        while tape.now < seconds and not is_over():
            if (block := timing.take(arrived, _LONGEST_STALL_SECONDS)) is None:
                raise HostError("sound.no_microphone", cause="timeout")
            tape.add(block)
            if until_pause and _has_finished(tape):
                break
    return tape.samples(0, tape.now)


def _has_finished(tape: Tape) -> bool:
    has_spoken = tape.speech(0, tape.now) > _LEAST_SPEECH_SECONDS
    return has_spoken and not tape.speech(tape.now - _CLOSING_PAUSE_SECONDS, tape.now)


def levels(samples: Samples) -> Levels:
    frames = samples[: len(samples) // _FRAME_SAMPLES * _FRAME_SAMPLES].reshape(-1, _FRAME_SAMPLES)
    background, voice = np.percentile(np.sqrt(np.square(frames).mean(axis=1)), [10, 92])
    return Levels(
        decibels(voice), decibels(background), (np.abs(samples) > _CLIPPING_AMPLITUDE).mean() > 1e-3
    )


def is_narrow(samples: Samples) -> bool:
    """As a Bluetooth headset gives it at 8 kHz, with most of «с» and «ш» cut off."""
    power = np.abs(np.fft.rfft(samples * np.hanning(len(samples)))) ** 2
    above = power[np.fft.rfftfreq(len(samples), 1 / HEARING_RATE) > _TELEPHONE_HERTZ]
    return bool(above.sum() < _LEAST_SHARE_ABOVE * power.sum())


def typical(takes: list[Levels]) -> Levels:
    voice, background, clipped = zip(*takes, strict=True)
    return Levels(median(voice), median(background), sum(clipped) > len(takes) / 5)


def advice(level: Levels, *, close_mic: bool) -> str | None:
    """The key of a notice, if something should change."""
    margin = level.voice - level.background
    if level.clipped:
        return "practice.too_loud"
    if level.voice < _TOO_QUIET_DECIBELS:
        return "practice.too_quiet"
    if close_mic and margin < _LEAST_CLOSE_MARGIN_DECIBELS:
        return "practice.not_close"
    return "practice.too_far" if margin < _LEAST_MARGIN_DECIBELS else None
