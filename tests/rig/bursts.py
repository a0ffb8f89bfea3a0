"""Speech as bursts of a hum, and a recogniser that knows what each says: no model runs."""

import numpy as np

from voice_host.audio.samples import HEARING_RATE
from voice_host.recognizers.finder import CommandFinder
from voice_host.recognizers.interface import Verdict, Wake
from voice_host.recognizers.recordings import in_blocks, then_silence

HOST = 0.1


def bursts(*parts, hertz=125):
    """Each part is (seconds, amplitude), or seconds of silence."""
    pairs = (part if isinstance(part, tuple) else (part, 0) for part in parts)
    levels = np.concatenate([np.full(round(s * HEARING_RATE), level) for s, level in pairs])
    hum = np.sin(2 * np.pi * hertz * np.arange(len(levels)) / HEARING_RATE)
    return (levels * hum + np.random.default_rng(0).normal(0, 1e-4, len(levels))).astype(np.float32)


class Script:
    """`wakes` are times. `verdict` is given each excerpt's length in seconds, and its opening."""

    def __init__(self, wakes, verdict, wake_nats=0):
        self._wakes, self._verdict, self._wake_nats = list(wakes), verdict, wake_nats
        self.hearings = 0
        self.recognizer = CommandFinder(self, self)

    def wakes(self, tape, *, wanted):
        while self._wakes and self._wakes[0] + 1 <= tape.now:
            yield Wake(self._wakes.pop(0) - 0.1, self._wake_nats)

    def first_hearing(self, excerpt):
        self.hearings += 1
        found = self._verdict(len(excerpt.samples) / HEARING_RATE, excerpt.opening)
        return found if isinstance(found, Verdict) else Verdict("sure", found)

    def reset(self):
        pass


def timed(listener, sound, attention):
    """Each command, with the time at which it came out."""
    found, now = [], 0
    for block in then_silence(in_blocks(sound)):
        now += len(block) / HEARING_RATE
        found += [(heard.command, now) for heard in listener.feed(block, attention).heard]
    return found
