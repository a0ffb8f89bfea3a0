"""A microphone, a speaker and an earpiece on the test's clock, in the place of the libraries."""

from contextlib import ExitStack

import numpy as np

from voice_host.audio.fixed_output import Output
from voice_host.audio.samples import HEARING_RATE, SPEAKING_RATE, resample

RATE = 48_000
_ECHO_DELAY_SAMPLES = RATE // 4
_EAR_BLOCK_SAMPLES = RATE // 20
_DEVICE = {
    "index": 0,
    "name": "default",
    "hostapi": 0,
    "default_samplerate": RATE,
    "max_input_channels": 2,
    "max_output_channels": 2,
}


class _Stream:
    def __init__(self, room, exchange, streams, *, blocksize, channels, latency, callback, **_):
        self.latency = latency
        self._room, self.exchange, self._streams = room, exchange, streams
        self._shape, self._callback = (blocksize, channels), callback
        self._position = 0

    def start(self):
        self._position = self._room.position - self._shape[0]
        self.catch_up()
        self._streams.add(self)

    def catch_up(self):
        while self._position + self._shape[0] <= self._room.position:
            self._position += self._shape[0]
            self.exchange(self._position, np.zeros(self._shape, np.float32), self._callback)

    def close(self, ignore_errors):
        self._streams.discard(self)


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
        self.headset_rate = None
        """With a Bluetooth headset: all that it takes, both ways, once its microphone is open."""
        self._now = now
        self._voices, self._played = _Track(), _Track()
        self._is_plugged_in = self._is_listed = True
        self._outputs, self._default = ["Speakers", "Buds"], "Speakers"
        self._in_ear, self._ear_streams = _Track(), set()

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

    def in_ear(self, start, end):
        """At `SPEAKING_RATE`, whichever output it went to."""
        return self._in_ear.read(round(start * SPEAKING_RATE), round((end - start) * SPEAKING_RATE))

    def set_outputs(self, names, default="Speakers"):
        self._outputs, self._default = names, default

    def catch_up(self):
        for stream in sorted(
            self.streams | self._ear_streams, key=lambda each: each.exchange == self._record
        ):
            stream.catch_up()

    def _play(self, end, block, callback):
        callback(block, len(block), None, None)
        self._played.add(end, block[:, 0])

    def _record(self, end, block, callback):
        start, count = end - len(block), len(block)
        echo = self.echo * self._played.read(start - _ECHO_DELAY_SAMPLES, count)
        block[:] = (self._voices.read(start, count) + echo)[:, None]
        callback(block, count, None, None)

    # In the place of `FixedOutputs`.

    def listed(self):
        return [Output(name, name.encode(), name == self._default) for name in self._outputs]

    def play(self, output, render):
        def exchange(end, block, _callback):
            if output.name in self._outputs:
                start, count = (each * SPEAKING_RATE // RATE for each in (end, len(block)))
                self._in_ear.add(start, render(count))

        options = {"blocksize": _EAR_BLOCK_SAMPLES, "channels": 1, "latency": 0, "callback": None}
        stream, stack = _Stream(self, exchange, self._ear_streams, **options), ExitStack()
        stream.start()
        stack.callback(stream.close, ignore_errors=True)
        return stack

    # The rest is sounddevice's interface.

    def InputStream(self, **options):  # noqa: N802
        if self.headset_rate:
            self.streams.clear()
            options = self._through_the_headset(**options)
        return _Stream(self, self._record, self.streams, **options)

    def OutputStream(self, **options):  # noqa: N802
        if self.headset_rate and any(each.exchange == self._record for each in self.streams):
            options = self._through_the_headset(**options)
        return _Stream(self, self._play, self.streams, **options)

    def _through_the_headset(self, *, samplerate, blocksize, channels, callback, **options):
        if (samplerate, channels) != (self.headset_rate, 1):
            raise self.PortAudioError("Invalid sample rate")
        step = RATE // samplerate

        def at_its_rate(block, _count, *rest):
            narrow = block[::step].copy()
            callback(narrow, blocksize, *rest)
            block[:] = narrow.repeat(step, axis=0)

        return options | {"blocksize": blocksize * step, "channels": 1, "callback": at_its_rate}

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
