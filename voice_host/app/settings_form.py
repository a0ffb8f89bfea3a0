"""The settings as a form: each key with its kind and value, and saving what was typed."""

import functools
import math
import os
import tempfile
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from datetime import datetime
from pathlib import Path
from typing import Any, Literal

from pydantic import TypeAdapter

from voice_host.app.addresses import lan_addresses, named_address
from voice_host.app.context import Context
from voice_host.app.hearing import require_wake_word_known
from voice_host.app.language_flag import note_language_chosen
from voice_host.app.usable import quietly_usable, require_usable, value_of, with_value
from voice_host.config.editing import set_values
from voice_host.config.loading import load_settings
from voice_host.config.settings import RulesChoice, Settings
from voice_host.engine.rules import PRESETS
from voice_host.errors import HostError
from voice_host.files.writing import writing_to
from voice_host.phrases.language import languages

Kind = Literal["flag", "choice", "number", "figures", "text"]
_KIND_OF_TYPE: dict[str, Kind] = {
    "boolean": "flag",
    "integer": "number",
    "number": "number",
    "array": "figures",
    "string": "text",
}
# The sound check sets these, where the host can hear and see what they choose.
_SET_UNDER_SOUND = {"device", "earpiece", "engine", "voice"}
_NOT_IN_THE_FORM = {"version", "listening.device", *(f"speech.{key}" for key in _SET_UNDER_SOUND)}
_PRESET = "rules.preset"
_BY_PRESET: dict[str, dict[str, bool]] = {
    f"rules.{key}": {name: getattr(rules, key) for name, rules in PRESETS.items()}
    for key, written in vars(RulesChoice()).items()
    if written is None
}


@dataclass(frozen=True)
class Field:
    key: str
    kind: Kind
    value: object
    usual: object
    """What an empty field stands for."""
    choices: tuple[str, ...] = ()
    by_preset: Mapping[str, bool] | None = None
    """For a rule that the presets set: its value in each."""


Typed = Mapping[str, str | bool]


def form(settings: Settings) -> list[Field]:
    """The rules are shown as they are in force, with the preset and what it sets first."""
    fields = [
        Field(key, kind, _shown(settings, key), _usual(settings, key), choices, _BY_PRESET.get(key))
        for key, (kind, choices) in _kinds().items()
    ]
    return sorted(fields, key=lambda field: field.key not in (_PRESET, *_BY_PRESET))


def _shown(settings: Settings, key: str) -> object:
    return value_of(settings.setup() if key in _BY_PRESET else settings, key)


def _usual(settings: Settings, key: str) -> object:
    if key == "screen.address":
        return next(iter(lan_addresses()), None)
    if key.startswith("scoring.") and key != "scoring.preset":
        return value_of(settings.scoring.figures(), key.removeprefix("scoring."))
    return _shown(Settings(), key)


def problems(context: Context, typed: Typed) -> dict[str, HostError]:
    """What is wrong with each value. Nothing is saved."""
    found = {}
    for key, text in typed.items():
        try:
            tried(context, {key: text})
        except HostError as problem:
            inner = problem.details.get("problem")
            found[key] = inner if isinstance(inner, HostError) else problem
    return found


def tried(context: Context, typed: Typed) -> Settings:
    """The settings as they would be, if they would work."""
    values = _values(context, typed)
    with tempfile.TemporaryDirectory() as folder:
        trial = Path(folder) / "config.yaml"
        set_values(trial, values)
        alone = load_settings(trial)
    settings, working = context.settings, quietly_usable(context).settings
    for key in values:
        if isinstance(value := value_of(alone, key), Path):
            _require_path(value, is_file=key == "speech.phrases")
        settings, working = with_value(settings, key, value), with_value(working, key, value)
    require_usable(with_value(working, "night.masking", True), values)
    if values.get("listening.wake_word"):
        require_wake_word_known(context.with_settings(working))
    return settings


def _require_path(path: Path, *, is_file: bool) -> None:
    """Nothing else is opened: reading a device or a pipe would never end."""
    if not os.path.exists(path):  # noqa: PTH110 - this one raises nothing for too long a name
        raise HostError("desk.no_such_path", path=path)
    if not (path.is_file() if is_file else path.is_dir()):
        raise HostError("desk.not_a_file" if is_file else "desk.not_a_folder", path=path)


def save(context: Context, typed: Typed) -> Context:
    """What the host sets here wins over the flags that the program was started with."""
    values, overrides = _values(context, typed), context.overrides
    if "language" in values:
        overrides = replace(overrides, language=None)
        note_language_chosen(context, str(values["language"]))
        if values["language"] != context.language:
            values["speech.voice"] = None  # A voice speaks one language.
    if "listening.engine" in values:
        overrides = replace(overrides, engine=None)
    set_values(context.config_path, values)
    return replace(context, overrides=overrides).loaded()


def set_broken_file_aside(context: Context) -> Context:
    """It is kept under another name, and the usual settings take its place."""
    path = context.config_path
    with writing_to(path):
        if path.is_file():
            path.rename(path.with_stem(f"{path.stem}-{datetime.now():%Y%m%d-%H%M%S}"))
    set_values(path, {"language": context.language})
    return context.loaded()


def _values(context: Context, typed: Typed) -> dict[str, object]:
    values: dict[str, object] = {}
    for key, text in typed.items():
        if key not in _kinds():
            raise HostError("desk.no_such_setting")
        kind, _ = _kinds()[key]
        if isinstance(text, bool):
            values[key] = text
        elif not text.strip():
            values[key] = None
        elif kind == "figures":
            values[key] = [number(each.rstrip(",")) for each in text.replace(";", " ").split()]
        elif key in ("speech.phrases", "speech.recordings", "night.music"):
            # Windows' "Copy as path" puts it in quotes.
            path = Path(text.strip().strip('"')).expanduser()
            values[key] = str(context.config_path.parent.resolve() / path)
        elif key == "screen.address":
            values[key] = named_address(text)
        else:
            values[key] = number(text) if kind == "number" else text.strip()
    return values | _left_to_the_preset(context.settings, values)


def _left_to_the_preset(settings: Settings, values: Mapping[str, object]) -> dict[str, None]:
    """The rules to take out of the file, where they would hold out against every new preset.

    Only one that the host has set apart from its preset stays written.
    """
    old = settings.rules.preset
    new = str(values.get(_PRESET, old) or RulesChoice.preset)
    return {
        key: None
        for key, in_preset in _BY_PRESET.items()
        if (
            values[key] == in_preset.get(new)
            if key in values
            else new != old and _shown(settings, key) == in_preset[old]
        )
    }


def number(text: str) -> float:
    """As people type it: with a comma or a point, and with any minus."""
    try:
        value = float(text.strip().replace(",", ".").replace("\u2212", "-"))
    except ValueError:
        value = math.nan
    if not math.isfinite(value):
        raise HostError("desk.not_a_number", value=text[:40])
    return int(value) if value.is_integer() else value


@functools.cache
def _kinds() -> dict[str, tuple[Kind, tuple[str, ...]]]:
    schema = TypeAdapter(Settings).json_schema()
    kinds: dict[str, tuple[Kind, tuple[str, ...]]] = {}
    for key, about in _leaves(schema, schema["$defs"]):
        choices = tuple(languages() if key == "language" else about.get("enum", ()))
        if key not in _NOT_IN_THE_FORM:
            kinds[key] = "choice" if choices else _KIND_OF_TYPE[about["type"]], choices
    return kinds


def _leaves(
    section: Mapping[str, Any], sections: Mapping[str, Any], prefix: str = ""
) -> Iterator[tuple[str, Mapping[str, Any]]]:
    for name, about in section["properties"].items():
        if "$ref" in about:
            inner = sections[about["$ref"].rpartition("/")[2]]
            yield from _leaves(inner, sections, f"{prefix}{name}.")
        else:
            yield prefix + name, about.get("anyOf", [about])[0]
