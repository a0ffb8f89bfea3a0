"""Find and read the phrase files: one folder a language."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from voice_host.errors import Message

_FOLDER = Path(__file__).parent
_Loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


def languages() -> list[str]:
    return sorted(path.parent.name for path in _FOLDER.glob("*/commands.yaml"))


@cache
def phrase_file(language: str, name: str) -> dict[str, Any]:
    text = (_FOLDER / language / f"{name}.yaml").read_text(encoding="utf-8")
    content: dict[str, Any] = yaml.load(text, _Loader)
    return content


@cache
def in_any_language(file: str, word_list: str) -> list[str]:
    return [word for code in languages() for word in phrase_file(code, file)[word_list]]


def flattened(tree: Mapping[str, Any], prefix: str = "") -> dict[str, Any]:
    """Nested keys as dotted ones."""
    flat: dict[str, Any] = {}
    for key, value in tree.items():
        name = f"{prefix}{key}"
        flat |= flattened(value, f"{name}.") if isinstance(value, Mapping) else {name: value}
    return flat


class Texts:
    """The written words in some phrase files: `texts("key", seat=3)`."""

    def __init__(self, language: str, *names: str) -> None:
        self.all: dict[str, str] = {}
        for name in names:
            self.all |= flattened(phrase_file(language, name))

    def __call__(self, key: str, /, **details: object) -> str:
        return self.all[key].format(**details)

    def explain(self, message: Message) -> str:
        details = {
            name: self.explain(value) if isinstance(value, Message) else value
            for name, value in message.details.items()
        }
        return self(message.key, **details)


@cache
def notices(language: str) -> Texts:
    topics = sorted((_FOLDER / language / "notices").glob("*.yaml"))
    return Texts(language, *(f"notices/{path.stem}" for path in topics))
