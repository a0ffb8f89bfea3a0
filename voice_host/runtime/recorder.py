"""A file in the place of an output device."""

from collections.abc import Callable

from voice_host.audio.mixer import Mixer
from voice_host.audio.samples import SPEAKING_RATE, Samples

_LAST_BLOCK_SAMPLES = SPEAKING_RATE // 10


class Recorder:
    """It writes what the device would have played."""

    latency = 0.0

    def __init__(self, mixer: Mixer, write: Callable[[Samples], object]) -> None:
        self._mixer = mixer
        self._write = write
        self._written = 0

    def catch_up(self, now: float) -> None:
        count = round(now * SPEAKING_RATE) - self._written
        if count > 0:
            self._write(self._mixer.render(count))
            self._written += count

    def finish_speaking(self) -> None:
        while self._mixer.is_speaking:
            self._write(self._mixer.render(_LAST_BLOCK_SAMPLES))
