"""Every recogniser there is, and whether its models are installed."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from voice_host.jobs import Job
from voice_host.models import store
from voice_host.models.catalog import VOSK, WHISPER, Model


class RecognizerKind(NamedTuple):
    title: str
    factory: str
    """As "module:name". It takes the models' folders, a `Lexicon` and the wake word."""
    models: Callable[[str], tuple[Model, ...]]
    """For a language; none if it has none."""
    has_vocabulary: bool
    """It cannot hear a word that its model lacks."""
    is_measured: bool = False
    """How well it hears is known, so a game need not wait for its audition."""


KINDS = {  # The smaller download first.
    "vosk": RecognizerKind(
        "Vosk",
        "voice_host.recognizers.vosk.recognizer:load",
        lambda language: (VOSK[language],) if language in VOSK else (),
        has_vocabulary=True,
    ),
    "whisper": RecognizerKind(
        "Whisper",
        "voice_host.recognizers.whisper.recognizer:load",
        lambda _: WHISPER,
        has_vocabulary=False,
        is_measured=True,
    ),
}


class Installed(NamedTuple):
    name: str
    folders: tuple[Path, ...]

    @property
    def kind(self) -> RecognizerKind:
        return KINDS[self.name]


def folder_of(model: Model, language: str) -> Path | None:
    return store.installed_vosk(language) if model.kind == "vosk" else store.installed(model)


def find(name: str, language: str) -> Installed | None:
    folders = [folder_of(model, language) for model in KINDS[name].models(language)]
    return Installed(name, tuple(filter(None, folders))) if folders and all(folders) else None


def installed(language: str) -> list[Installed]:
    return [found for name in KINDS if (found := find(name, language))]


def obtainable(language: str) -> list[str]:
    """Those that are not installed; first any that need no download."""
    absent = (name for name in KINDS if KINDS[name].models(language) and not find(name, language))
    return sorted(absent, key=lambda name: needs_download(name, language))


def needs_download(name: str, language: str) -> bool:
    models = KINDS[name].models(language)
    return not all(store.installed(model) or store.files_at_hand(model) for model in models)


def obtain(name: str, language: str, job: Job) -> Installed:
    models = KINDS[name].models(language)
    return find(name, language) or Installed(name, tuple(store.obtain(m, job) for m in models))
