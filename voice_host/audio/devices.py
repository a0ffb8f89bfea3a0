"""The microphone and the speaker, each opened at its own rate."""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any

import numpy as np
import soxr

from voice_host import timing
from voice_host.audio.device_names import Listing, Side
from voice_host.audio.mixer import Mixer
from voice_host.audio.samples import HEARING_RATE, SPEAKING_RATE, Samples, silence
from voice_host.errors import HostError, cause
from voice_host.libraries import unloadable

_OUTPUT_LATENCY_SECONDS = 0.2  # With less, a busy processor breaks the sound up.
_INPUT_LATENCY_SECONDS = 0.1
_INPUT_BLOCK_SECONDS, _OUTPUT_BLOCK_SECONDS = 0.032, 0.02
_HEADSET_RATES = (16_000, 8_000)
OPENING_SECONDS = 3
STALL_SECONDS = 1.2
_RENDER_BLOCK_SAMPLES = 240
WAKING_SECONDS = 1  # Bluetooth speakers swallow the first second of a new stream.


def portaudio() -> Any:
    try:
        import sounddevice
    except OSError as error:
        raise unloadable(error, "sound.no_portaudio") from error
    except ImportError as error:
        raise unloadable(error) from error
    return sounddevice


def device_names(side: Side) -> dict[int, str]:
    """Each device once, under a name that no other has, by its PortAudio index."""
    return _listing(side).names()


def _listing(side: Side) -> Listing:
    sounddevice = portaudio()
    return Listing(sounddevice.query_devices(), sounddevice.query_hostapis(), side)


def has_device(side: Side, name: str | None) -> bool:
    """None is any."""
    try:
        return bool(device_names(side)) if name is None else _listing(side).index_of(name) >= 0
    except HostError:
        return False


def has_microphone() -> bool:
    try:
        with closing(Microphone(None, lambda *_: None)) as microphone:
            microphone.open()
    except HostError:
        return False
    return True


def rescan() -> None:
    """PortAudio lists devices once. No stream may be open."""
    sounddevice = portaudio()
    with suppress(sounddevice.PortAudioError):
        sounddevice._terminate()
    with suppress(sounddevice.PortAudioError):
        sounddevice._initialize()


@contextmanager
def driver_chatter_hidden() -> Iterator[None]:
    """ALSA writes straight to the error stream. Python's own messages still get through."""
    python_errors = sys.stderr
    real = os.dup(2)
    with (
        Path(os.devnull).open("wb") as nowhere,
        os.fdopen(real, "w", 1, python_errors.encoding, "replace") as errors,
    ):
        os.dup2(nowhere.fileno(), 2)
        if python_errors is sys.__stderr__:
            sys.stderr = errors
        try:
            yield
        finally:
            sys.stderr = python_errors
            os.dup2(real, 2)


class Device:
    side: Side

    def __init__(self, name: str | None) -> None:
        self._name = name
        self._stream: Any = None
        self._last_call = 0.0
        self._calls = 0

    @property
    def is_alive(self) -> bool:
        """An unplugged device raises nothing: it only stops calling."""
        return self._calls > 0 and timing.now() - self._last_call < STALL_SECONDS

    def open(self) -> None:
        """Return once sound is flowing."""
        sounddevice = portaudio()
        missing = "sound.no_microphone" if self.side == "input" else "sound.no_speaker"
        try:
            self._start(sounddevice, sounddevice.query_devices(self._index(), self.side))
        except (sounddevice.PortAudioError, ValueError) as error:
            self.close()
            raise HostError(missing, cause=cause(error)) from error
        if not timing.wait_until(lambda: self.is_alive, OPENING_SECONDS):
            self.close()
            raise HostError(missing, cause="timeout")

    def close(self) -> None:
        stream, self._stream = self._stream, None
        if stream is not None:
            stream.close(ignore_errors=True)
        self._calls = 0

    def _start(self, sounddevice: Any, about: dict[str, Any]) -> None:
        """Once its microphone is open, a Bluetooth headset is no longer what the list says."""
        as_headset = [
            about | {"default_samplerate": rate, f"max_{self.side}_channels": 1}
            for rate in _HEADSET_RATES
        ]
        refusals = []
        for each in (about, *as_headset):
            try:
                self._stream = self._new_stream(sounddevice, each)
                self._stream.start()
            except sounddevice.PortAudioError as refusal:
                refusals.append(refusal)
                self.close()
            else:
                return
        raise refusals[0]

    def _new_stream(self, sounddevice: Any, about: dict[str, Any]) -> Any:
        raise NotImplementedError

    def _called(self) -> None:
        self._last_call = timing.now()
        self._calls += 1

    def _index(self) -> int | None:
        return None if self._name is None else _listing(self.side).index_of(self._name)


class Microphone(Device):
    side = "input"

    def __init__(self, name: str | None, receive: Callable[[Samples], None]) -> None:
        super().__init__(name)
        self._receive = receive

    def _new_stream(self, sounddevice: Any, about: dict[str, Any]) -> Any:
        rate = about["default_samplerate"]
        resampler = soxr.ResampleStream(rate, HEARING_RATE, 1)

        def arrived(block: Samples, *_: object) -> None:
            self._called()
            self._receive(resampler.resample_chunk(block.mean(axis=1)))

        return sounddevice.InputStream(
            samplerate=rate,
            blocksize=round(rate * _INPUT_BLOCK_SECONDS),
            device=about["index"],
            channels=min(2, about["max_input_channels"]),
            dtype="float32",
            latency=_INPUT_LATENCY_SECONDS,
            callback=arrived,
        )


class Speaker(Device):
    """It stays open and plays silence between phrases, so that Bluetooth swallows nothing."""

    side = "output"
    latency = _OUTPUT_LATENCY_SECONDS

    def __init__(self, name: str | None, render: Callable[[int], Samples]) -> None:
        super().__init__(name)
        self._render = render

    def _new_stream(self, sounddevice: Any, about: dict[str, Any]) -> Any:
        rate = about["default_samplerate"]
        resampler = soxr.ResampleStream(SPEAKING_RATE, rate, 1, quality="LQ")
        ready = np.zeros(0, np.float32)

        def wanted(block: Samples, count: int, *_: object) -> None:
            nonlocal ready
            self._called()
            while len(ready) < count:
                ready = np.concatenate(
                    [ready, resampler.resample_chunk(self._render(_RENDER_BLOCK_SAMPLES))]
                )
            block[:], ready = ready[:count, None], ready[count:]

        stream = sounddevice.OutputStream(
            samplerate=rate,
            blocksize=round(rate * _OUTPUT_BLOCK_SECONDS),
            device=about["index"],
            channels=min(2, about["max_output_channels"]),
            dtype="float32",
            latency=_OUTPUT_LATENCY_SECONDS,
            callback=wanted,
        )
        self.latency = max(_OUTPUT_LATENCY_SECONDS, stream.latency)
        return stream


def play_through(name: str | None, samples: Samples, is_cancelled: Callable[[], bool]) -> None:
    """Play one sound, and return when it has ended."""
    mixer = Mixer()
    with driver_chatter_hidden(), closing(Speaker(name, mixer.render)) as speaker:
        speaker.open()
        play_out(mixer, samples, lambda: speaker.is_alive and not is_cancelled(), speaker.latency)
        if not speaker.is_alive:
            raise HostError("sound.no_speaker", cause="timeout")


def play_out(mixer: Mixer, samples: Samples, is_alive: Callable[[], bool], latency: float) -> None:
    """Through a device that has just been opened, for as long as it lasts."""
    mixer.speak(np.concatenate([silence(WAKING_SECONDS, SPEAKING_RATE), samples]))
    while mixer.is_speaking:
        if not is_alive():
            return
        timing.sleep(0.05)
    timing.sleep(latency + 0.1)
