"""Which recogniser to use, fetching its model if need be, and running it in a child process."""

from pathlib import Path
from typing import NamedTuple

from voice_host.audio.samples import Samples
from voice_host.child import Child, CrashError
from voice_host.errors import HostError, Tell
from voice_host.models import store
from voice_host.models.catalog import VOSK, WHISPER, Model
from voice_host.recognizers.protocol import Attention, Heard

_FACTORIES = {
    "vosk": "voice_host.recognizers.vosk:VoskRecognizer",
    "whisper": "voice_host.recognizers.whisper.recognizer:WhisperRecognizer",
}


class Choice(NamedTuple):
    engine: str
    folders: tuple[Path, ...]


def installed_engines(language: str) -> list[Choice]:
    """In order of preference."""
    vosk = store.installed_vosk(language)
    whisper = tuple(filter(None, map(store.installed, WHISPER)))
    choices = [Choice("vosk", (vosk,))] if vosk else []
    return choices + [Choice("whisper", whisper)] * (len(whisper) == len(WHISPER))


def models_of(engine: str, language: str) -> tuple[Model, ...]:
    return WHISPER if engine == "whisper" else tuple(filter(None, [VOSK.get(language)]))


def choose(engine: str, language: str, tell: Tell) -> Choice:
    """An installed model comes before any download, and Vosk before Whisper."""
    allowed = [
        name for name in _FACTORIES if engine in (name, "auto") and models_of(name, language)
    ]
    for choice in installed_engines(language):
        if choice.engine in allowed:
            tell(
                HostError(f"engine.{choice.engine}_{'installed' if engine == 'auto' else 'chosen'}")
            )
            return choice

    def needs_network(name: str) -> bool:
        models = models_of(name, language)
        return not all(store.installed(model) or store.brought_by_hand(model) for model in models)

    for name in sorted(allowed, key=needs_network):
        try:
            folders = tuple(store.obtain(model, tell) for model in models_of(name, language))
        except HostError as problem:
            tell(problem)
        else:
            tell(HostError(f"engine.{name}_fetched"))
            return Choice(name, folders)
    raise HostError("engine.none")


class RecognizerProcess:
    """After a `CrashError` it starts again by itself, as if reset."""

    def __init__(self, choice: Choice, language: str, wake_word: str) -> None:
        self._choice = choice
        self._child = Child(
            _FACTORIES[choice.engine], *choice.folders, language, wake_word, patience=15
        )

    def start(self) -> None:
        try:
            self._child.start()
        except CrashError as error:
            folders = ", ".join(map(str, self._choice.folders))
            raise HostError("models.broken", path=folders, cause=error) from error

    def feed(self, samples: Samples, attention: Attention) -> list[Heard]:
        heard: list[Heard] = self._child.call("feed", samples, attention)
        return heard

    def reset(self) -> None:
        self._child.call("reset")

    def close(self) -> None:
        self._child.close()
