"""Which voice speaks, and its synthesiser in a child process."""

import importlib.util
import re
import threading
from collections.abc import Callable
from pathlib import Path
from typing import Any

from voice_host.audio.samples import Samples
from voice_host.child import Child, CrashError
from voice_host.errors import HostError
from voice_host.models.catalog import PIPER_DEFAULTS, Model, piper_voice
from voice_host.synthesis.interface import Voice

_FACTORIES = {
    "system": "voice_host.synthesis.system:SystemSynthesizer",
    "piper": "voice_host.synthesis.piper:PiperSynthesizer",
}
_HUB_NAME = re.compile(r"[a-z]+_[A-Z]+-\w+-\w+")
_RENDERING_TIMEOUT_SECONDS = 30
_ATTEMPTS = 2


class SynthesizerProcess:
    """Any thread may use it. Its child starts when it is first needed."""

    def __init__(self, engine: str, language: str, *, low_priority: bool = False) -> None:
        self._child = Child(
            _FACTORIES[engine],
            language,
            timeout_seconds=_RENDERING_TIMEOUT_SECONDS,
            low_priority=low_priority,
        )
        self._in_use = threading.Lock()
        self._is_closed = False

    def voices(self) -> list[Voice]:
        voices: list[Voice] = self._call("voices")
        return voices

    def render(self, text: str, voice: str, rate: float) -> Samples:
        samples: Samples = self._call("render", text, voice, rate)
        return samples

    def rest(self) -> None:
        """Give back the child's memory until it is needed again."""
        with self._in_use:
            self._child.close()

    def close(self) -> None:
        """For good, and without waiting for a phrase that is being rendered."""
        self._is_closed = True
        self._child.close()

    def _call(self, method: str, *arguments: object) -> Any:
        failure = CrashError("closed")
        with self._in_use:
            for _ in range(_ATTEMPTS):
                if self._is_closed:
                    break
                try:
                    return self._child.call(method, *arguments)
                except CrashError as error:
                    failure = error
        raise HostError("voice.crashed", cause=failure) from failure


def has_piper() -> bool:
    return importlib.util.find_spec("piper") is not None


def looks_like_piper(name: str) -> bool:
    return bool(_HUB_NAME.fullmatch(name)) or Path(name).expanduser().exists()


def system_voice(synthesizer: SynthesizerProcess, wanted: str | None) -> Voice:
    voices = synthesizer.voices()
    if wanted is None:
        if not voices:
            raise HostError("voice.none_for_language")
        return voices[0]
    exact = [
        voice
        for voice in voices
        if wanted.casefold() in (voice.id.casefold(), voice.name.casefold())
    ]
    near = [voice for voice in voices if wanted.casefold() in voice.name.casefold()]
    if not (exact or near):
        raise HostError("voice.no_such", name=wanted)
    return (exact or near)[0]


def neural_voice(
    synthesizer: SynthesizerProcess,
    wanted: str | None,
    language: str,
    obtain: Callable[[Model], Path],
) -> Voice:
    """By its name on the hub, or by the path of its .onnx file or of a folder with one."""
    if not has_piper():
        raise HostError("voice.no_piper")
    for voice in synthesizer.voices():
        if wanted in (None, voice.name):
            return voice
    name = wanted or PIPER_DEFAULTS.get(language, "")
    path = Path(name).expanduser()
    if not path.exists() and _HUB_NAME.fullmatch(name):
        path = obtain(piper_voice(name))
    path = next(iter(sorted(path.glob("*.onnx"))), path) if path.is_dir() else path
    if not path.is_file():
        raise HostError("voice.no_such", name=name)
    return Voice(str(path.resolve()), path.stem, "piper")
