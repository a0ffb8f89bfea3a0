"""A private PulseAudio server that stands in for a microphone and a speaker. Linux only."""

import os
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from unittest import mock

import numpy as np

from voice_host.audio.samples import HEARING_RATE, Samples

RATE = 48_000


class SoundCard:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._devices: list[str] = []

    def plug_in(self) -> None:
        for name in ("room", "voice"):
            options = (f"sink_name={name}", f"rate={RATE}", "norewinds=1")
            self._devices.append(_pactl("load-module", "module-null-sink", *options))
        _pactl("set-default-sink", "room")
        _pactl("set-default-source", "voice.monitor")

    def unplug(self) -> None:
        while self._devices:
            _pactl("unload-module", self._devices.pop())

    def echo(self) -> None:
        """From now on the microphone hears the speaker, as a laptop's does."""
        _pactl(
            "load-module", "module-loopback", "source=room.monitor", "sink=voice", "latency_msec=40"
        )

    def say(self, samples: Samples) -> float:
        """Speak into the microphone; return the time at which the sound ended."""
        options = ["--device=voice", f"--rate={HEARING_RATE}", "--latency-msec=30"]
        subprocess.run(
            ["pacat", *_RAW, *options], input=samples.astype("<f4").tobytes(), check=True
        )
        return time.monotonic()

    @contextmanager
    def earpiece(self, name: str) -> Iterator[None]:
        options = (f"sink_name={name}", f"sink_properties=device.description={name}", "norewinds=1")
        module = _pactl("load-module", "module-null-sink", *options)
        yield
        _pactl("unload-module", module)

    @contextmanager
    def recording(self, output: str = "room") -> Iterator["Recording"]:
        path = self._folder / f"{output}.raw"
        options = [f"--device={output}.monitor", f"--rate={RATE}", "--latency-msec=20"]
        with (
            path.open("wb") as file,
            subprocess.Popen(["parec", *_RAW, *options], stdout=file) as recorder,
        ):
            try:
                yield Recording(path)
            finally:
                recorder.terminate()


class Recording:
    def __init__(self, path: Path) -> None:
        self._path = path

    def position(self) -> int:
        return self._path.stat().st_size // 4

    def samples(self, start: int = 0) -> Samples:
        return np.fromfile(self._path, "<f4", offset=4 * start)


_RAW = ("--raw", "--format=float32le", "--channels=1")


@contextmanager
def sound_card() -> Iterator[SoundCard]:
    """Programs started inside use it as their default devices."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "alsa.conf").write_text(
            "pcm.!default { type pulse }\nctl.!default { type pulse }\n"
        )
        (folder / "client.conf").write_text("autospawn = no\n")
        environment = {
            "PULSE_SERVER": f"unix:{folder}/socket",
            "PULSE_CLIENTCONFIG": f"{folder}/client.conf",
            "ALSA_CONFIG_PATH": f"{folder}/alsa.conf",
        }
        command = [
            "pulseaudio", "-n", "--daemonize=no", "--use-pid-file=no", "--exit-idle-time=-1",
            "--disable-shm", "--realtime=no", "--high-priority=no",
            f"--load=module-native-protocol-unix auth-anonymous=1 socket={folder}/socket",
        ]  # fmt: skip
        alone = {"PATH": os.environ["PATH"], "HOME": name, "XDG_RUNTIME_DIR": name}
        with (
            mock.patch.dict(os.environ, environment),
            subprocess.Popen(command, env=alone, stderr=subprocess.DEVNULL) as server,
        ):
            try:
                while server.poll() is None and not (folder / "socket").exists():
                    time.sleep(0.05)
                card = SoundCard(folder)
                card.plug_in()
                yield card
            finally:
                server.kill()


def _pactl(*arguments: str) -> str:
    return subprocess.run(
        ["pactl", *arguments], check=True, capture_output=True, text=True
    ).stdout.strip()
