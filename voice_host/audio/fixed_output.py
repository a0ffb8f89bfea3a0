"""An output that the system may not swap for another.

PortAudio cannot give one: it lists devices once, opens them by a place in that list, and lets
PulseAudio move a stream to the default output. miniaudio lists them afresh, opens one by its
lasting identity, and ends the stream with it.
"""

from collections.abc import Callable, Generator
from contextlib import ExitStack
from importlib import import_module
from typing import Any, NamedTuple

from voice_host.audio.samples import SPEAKING_RATE, Samples
from voice_host.errors import HostError
from voice_host.libraries import unloadable

# Not plain ALSA, where one card goes by many names.
_SOUND_SYSTEMS = ("WASAPI", "COREAUDIO", "PULSEAUDIO")
_BLOCK_MILLISECONDS = 50


class Output(NamedTuple):
    name: str
    identity: bytes
    is_default: bool


class FixedOutputs:
    """For one thread's use. Any method may raise `HostError`."""

    def __init__(self) -> None:
        try:
            miniaudio: Any = import_module("miniaudio")  # Only a host with an earpiece needs it.
        except ImportError as error:
            raise unloadable(error) from error
        self._library = miniaudio
        self._systems = [miniaudio.Backend[name] for name in _SOUND_SYSTEMS]
        try:
            self._devices = miniaudio.Devices(self._systems)
        except miniaudio.MiniaudioError as error:
            raise HostError("earpiece.no_sound_system") from error

    def listed(self) -> list[Output]:
        """`get_playbacks` would not tell which is the default."""
        ffi, lib = self._library.ffi, self._library.lib
        found, count = ffi.new("ma_device_info**"), ffi.new("ma_uint32*")
        if lib.ma_context_get_devices(self._devices._context, found, count, ffi.NULL, ffi.NULL):
            raise HostError("earpiece.no_sound_system")
        return [
            Output(
                ffi.string(each.name).decode(errors="replace"),
                bytes(ffi.buffer(ffi.addressof(each.id))),
                bool(each.isDefault),
            )
            for each in (found[0][n] for n in range(count[0]))
        ]

    def play(self, output: Output, render: Callable[[int], Samples]) -> ExitStack:
        """Until the stack is closed, or the device is gone."""

        def blocks() -> Generator[bytes, int, None]:
            count = yield b""
            while True:
                count = yield render(count).tobytes()

        library, source = self._library, blocks()
        identity = library.ffi.new("ma_device_id*")
        library.ffi.memmove(identity, output.identity, len(output.identity))
        next(source)
        with ExitStack() as stack:
            try:
                device = library.PlaybackDevice(
                    library.SampleFormat.FLOAT32,
                    nchannels=1,
                    sample_rate=SPEAKING_RATE,
                    buffersize_msec=_BLOCK_MILLISECONDS,
                    device_id=identity,
                    backends=self._systems,
                    app_name="voice-host earpiece",
                )
                stack.enter_context(device).start(source)
            except library.MiniaudioError as error:
                raise HostError("earpiece.silent", name=output.name) from error
            return stack.pop_all()
