"""Find and read the phrase files: one folder a language."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from voice_host.errors import HostError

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
def in_any_language(word_list: str) -> list[str]:
    return [word for code in languages() for word in phrase_file(code, "commands")[word_list]]


def flattened(tree: Mapping[str, Any], prefix: str = "") -> dict[str, Any]:
    """Nested keys as dotted ones."""
    flat: dict[str, Any] = {}
    for key, value in tree.items():
        name = f"{prefix}{key}"
        flat |= flattened(value, f"{name}.") if isinstance(value, Mapping) else {name: value}
    return flat


class Texts:
    """The written words in one phrase file: `texts("key", seat=3)`."""

    def __init__(self, language: str, name: str) -> None:
        self.all: dict[str, str] = flattened(phrase_file(language, name))

    def __call__(self, key: str, /, **details: object) -> str:
        return self.all[key].format(**details)

    def explain(self, problem: HostError) -> str:
        details = {
            name: self.explain(value) if isinstance(value, HostError) else value
            for name, value in problem.details.items()
        }
        return self(problem.key, **details)


def notices(language: str) -> Texts:
    return Texts(language, "notices")
