"""A page's modules as one plain script, for a TV whose browser is older than modules."""

import re
from pathlib import Path

_IMPORT = re.compile(r'^import \{[\w$, ]+\} from "(.+)";\n', re.MULTILINE)


def as_one_script(entry: Path) -> str:
    """They share one scope, so no two of them may have a name in common."""
    sources: dict[Path, str] = {}

    def add(module: Path) -> None:
        source = module.read_text(encoding="utf-8")
        for name in _IMPORT.findall(source):
            add((module.parent / name).resolve())
        sources.setdefault(module, re.sub(r"(?m)^export ", "", _IMPORT.sub("", source)))

    add(entry)
    return '(() => {\n"use strict";\n' + "".join(sources.values()) + "})();\n"
