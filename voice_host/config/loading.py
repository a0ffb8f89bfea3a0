"""Find config.yaml, and turn it into settings or into a message with the line."""

import dataclasses
import difflib
import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from voice_host.config.settings import Settings
from voice_host.config.typed_yaml import SIZE_LIMIT, TypedYaml
from voice_host.errors import HostError
from voice_host.files.folders import data_folder
from voice_host.files.reading import read_text
from voice_host.phrases.language import languages
from voice_host.phrases.lexicon import lexicon
from voice_host.phrases.narrator import Style

_PATHS = {"speech.phrases", "speech.recordings", "night.music"}
_FREE_TEXT = {
    "speech.voice",
    "speech.device",
    "speech.earpiece",
    "listening.device",
    "listening.wake_word",
    "screen.address",
    "club.name",
    "club.table",
    "club.judge",
}
_RUSSIAN_FLAGS = {"да": "true", "нет": "false"}
_EXPECTATIONS = {
    "greater_than_equal": "config.too_small",
    "less_than_equal": "config.too_large",
    "literal_error": "config.not_a_choice",
    "bool_parsing": "config.not_a_flag",
    "int_parsing": "config.not_whole",
    "float_parsing": "config.not_a_number",
    "finite_number": "config.not_a_number",
    "dataclass_type": "config.not_a_section",
}


def default_path() -> Path:
    """The file in this folder if there is one, else the user's own, which may not exist."""
    here = Path("config.yaml")
    return here if here.is_file() else data_folder() / "config.yaml"


def load_settings(path: Path | None = None) -> Settings:
    if path is None and not default_path().is_file():
        return Settings()
    return settings_from(TypedYaml(path or default_path()))


def settings_from(source: TypedYaml) -> Settings:
    from pydantic import TypeAdapter, ValidationError  # Slow, and not needed without a file.

    try:
        settings = TypeAdapter(Settings).validate_python(
            _tidied(source.content, source.path.parent)
        )
    except ValidationError as errors:
        error = errors.errors()[0]
        keys = tuple(map(str, error["loc"]))
        raise source.blame(keys, _problem(keys, error)) from None
    if settings.language not in languages():
        choices = ", ".join(languages())
        problem = HostError(
            "config.not_a_choice", key="language", value=settings.language, limit=choices
        )
        raise source.blame(("language",), problem)
    word = settings.listening.wake_word
    if word is not None and not re.fullmatch(r"[^\W\d_]{4,}( [^\W\d_]+)?", word):
        raise source.blame(("listening", "wake_word"), HostError("config.wake_word"))
    return settings


def language_hint(path: Path | None) -> str:
    """The language of a config that may be too broken to load, for the message about it."""
    try:
        found = re.search(
            r"^language:\W*(\w+)", read_text(path or default_path(), SIZE_LIMIT), re.M
        )
    except HostError:
        found = None
    return found[1] if found and found[1] in languages() else Settings.language


def wake_word(settings: Settings) -> str:
    return settings.listening.wake_word or lexicon(settings.language).wake_word


def recordings_folder(settings: Settings) -> Path | None:
    """It may hold a folder for each language in place of sounds. None if this one has none."""
    folder = settings.speech.recordings
    if not folder or not any((folder / language).is_dir() for language in languages()):
        return folder
    if any(folder.glob("call-*.*")):
        return folder
    return folder / settings.language if (folder / settings.language).is_dir() else None


def speech_style(settings: Settings) -> Style:
    speech, folder = settings.speech, recordings_folder(settings)
    files = folder.glob("*") if folder else ()
    recorded = frozenset(path.stem.partition("-")[0] for path in files)
    return Style(speech.read_backs, speech.warning, recorded)


def _tidied(value: Any, folder: Path, key: str = "") -> Any:
    if isinstance(value, dict):
        return {
            name: _tidied(item, folder, f"{key}.{name}".lstrip(".")) for name, item in value.items()
        }
    if isinstance(value, list):
        return [_tidied(item, folder, key) for item in value]
    if not isinstance(value, str) or key in _FREE_TEXT:
        return value
    if key in _PATHS:
        return folder / Path(value).expanduser()
    value = value.lower().replace("\u2212", "-")
    return re.sub(r"^([-+]?\d+),(\d+)$", r"\1.\2", _RUSSIAN_FLAGS.get(value, value))


def _problem(keys: tuple[str, ...], error: Mapping[str, Any]) -> HostError:
    key = ".".join(name for name in keys if not name.isdigit()) or keys[0]
    if error["type"] == "unexpected_keyword_argument":
        return HostError("file.unknown_key", key=".".join(keys), guess=_nearest_key(keys))
    if key == "version":
        return HostError("config.version")
    if key == "scoring.best_move" and error["type"] not in _EXPECTATIONS:
        return HostError("config.three_figures", key=key)
    limit = next(iter(error.get("ctx", {}).values()), "")
    return HostError(
        _EXPECTATIONS.get(error["type"], "config.not_one_value"),
        key=key,
        value=str(error["input"])[:40],
        limit=f"{limit:g}" if isinstance(limit, float) else str(limit).replace(" or ", ", "),
    )


def _nearest_key(keys: tuple[str, ...]) -> str:
    """By its own name first, so that a key in the wrong section is found too."""

    def likeness(known: str) -> float:
        own_name = difflib.SequenceMatcher(None, keys[-1].lower(), known.rpartition(".")[2]).ratio()
        return own_name + 0.2 * (known.split(".")[:-1] == list(keys[:-1]))

    return max(_all_keys(Settings()), key=likeness)


def _all_keys(section: Any, prefix: str = "") -> Iterator[str]:
    for field in dataclasses.fields(section):
        yield prefix + field.name
        if dataclasses.is_dataclass(inner := getattr(section, field.name)):
            yield from _all_keys(inner, f"{prefix}{field.name}.")
