"""Change the default recogniser in config.yaml, keeping the host's comments."""

import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import yaml

from voice_host.config.typed_yaml import SIZE_LIMIT
from voice_host.errors import HostError
from voice_host.files.reading import read_text
from voice_host.files.writing import make_private_folder, write_whole


def set_engine(path: Path, engine: str) -> None:
    """Take the first small edit that changes this one value and nothing else."""
    text = read_text(path, SIZE_LIMIT) if path.exists() else ""
    wanted = yaml.safe_load(text) or {}
    wanted["listening"] = (wanted.get("listening") or {}) | {"engine": engine}
    for edited in _edits(text, f"engine: {engine}"):
        with suppress(yaml.YAMLError):
            if yaml.safe_load(edited) == wanted:
                make_private_folder(path.parent)
                write_whole(path, edited.encode())
                return
    raise HostError("practice.set_by_hand", path=path, engine=engine)


def _edits(text: str, setting: str) -> Iterator[str]:
    for found in re.finditer(r"""engine:( *["']?\w+["']?)?""", text):
        yield text[: found.start()] + setting + text[found.end() :]
    if found_section := re.search(r"^listening:.*", text, re.M):
        head, rest = text[: found_section.end()], text[found_section.end() :]
        yield from (f"{head}\n{' ' * indent}{setting}{rest}" for indent in range(1, 9))
        yield (
            text[: found_section.start()]
            + found_section[0].replace("{", f"{{{setting}, ", 1)
            + rest
        )
    else:
        yield f"{text.rstrip()}\nlistening:\n  {setting}\n".lstrip("\n")
