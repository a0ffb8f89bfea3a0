"""A microphone and a speaker on the test's clock, in the place of the sounddevice module."""

import numpy as np

from voice_host.audio.samples import HEARING_RATE, resample

RATE = 48_000
_ECHO_DELAY_SAMPLES = RATE // 4
_DEVICE = {
    "index": 0,
    "name": "default",
    "hostapi": 0,
    "default_samplerate": RATE,
    "max_input_channels": 2,
    "max_output_channels": 2,
}


class _Stream:
    def __init__(self, room, exchange, *, blocksize, channels, latency, callback, **_):
        self.latency = latency
        self._room, self.exchange = room, exchange
        self._shape, self._callback = (blocksize, channels), callback
        self._position = 0

    def start(self):
        self._position = self._room.position - self._shape[0]
        self.catch_up()
        self._room.streams.add(self)

    def catch_up(self):
        while self._position + self._shape[0] <= self._room.position:
            self._position += self._shape[0]
            self.exchange(self._position, np.zeros(self._shape, np.float32), self._callback)

    def close(self, ignore_errors):
        self._room.streams.discard(self)


class _Track:
    """Sound at places on the clock, with silence around it."""

    def __init__(self):
        self._samples = np.zeros(0, np.float32)

    def add(self, start, samples):
        end = start + len(samples)
        if end > len(self._samples):
            self._samples = np.pad(self._samples, (0, end))
        self._samples[start:end] += samples

    def read(self, start, count):
        before = np.zeros(min(count, max(0, -start)), np.float32)
        known = np.concatenate([before, self._samples[max(0, start) : max(0, start + count)]])
        return np.pad(known, (0, count - len(known)))


class Room:
    """As with PortAudio, an unplugged device only stops calling, and returns with a rescan."""

    class PortAudioError(Exception):
        pass

    def __init__(self, now):
        self.streams = set()
        self.echo = 0.0
        """How much of the speaker's sound the microphone picks up."""
        self._now = now
        self._voices, self._played = _Track(), _Track()
        self._is_plugged_in = self._is_listed = True

    @property
    def position(self):
        return round(self._now() * RATE)

    def say(self, samples):
        self._voices.add(self.position, resample(samples, HEARING_RATE, RATE))

    def played(self, start, end):
        return self._played.read(round(start * RATE), round((end - start) * RATE))

    def unplug(self):
        self._is_plugged_in = self._is_listed = False
        self.streams.clear()

    def plug_in(self):
        self._is_plugged_in = True

    def catch_up(self):
        for stream in sorted(self.streams, key=lambda each: each.exchange == self._record):
            stream.catch_up()

    def _play(self, end, block, callback):
        callback(block, len(block), None, None)
        self._played.add(end, block[:, 0])

    def _record(self, end, block, callback):
        start, count = end - len(block), len(block)
        echo = self.echo * self._played.read(start - _ECHO_DELAY_SAMPLES, count)
        block[:] = (self._voices.read(start, count) + echo)[:, None]
        callback(block, count, None, None)

    # The rest is sounddevice's interface.

    def InputStream(self, **options):  # noqa: N802
        return _Stream(self, self._record, **options)

    def OutputStream(self, **options):  # noqa: N802
        return _Stream(self, self._play, **options)

    def query_devices(self, device=None, kind=None):
        if kind is None:
            return [_DEVICE] * self._is_listed
        if not self._is_listed:
            raise self.PortAudioError("Error querying device -1")
        return _DEVICE

    def query_hostapis(self):
        return [{"name": "ALSA"}]

    def _terminate(self):
        assert not self.streams, "PortAudio may crash if it is restarted under an open stream"

    def _initialize(self):
        self._is_listed = self._is_plugged_in
