"""The club's small JSON files: each has a version, and is written whole."""

import json
from pathlib import Path
from typing import TypeVar

from pydantic import BaseModel

from voice_host.errors import HostError, cause
from voice_host.files.reading import KILOBYTE, read_text
from voice_host.files.writing import make_private_folder, write_whole

_LARGEST_BYTES = 4096 * KILOBYTE
Stored = TypeVar("Stored", bound=BaseModel)


def read_stored(path: Path, form: type[Stored], version: int) -> Stored | None:
    if not path.is_file():
        return None
    text = read_text(path, _LARGEST_BYTES)
    try:
        if json.loads(text)["version"] > version:
            raise HostError("file.newer", path=path)
        return form.model_validate_json(text)
    except (ValueError, LookupError, TypeError, RecursionError) as error:
        raise HostError("evening.damaged_file", path=path) from error


def write_stored(path: Path, content: BaseModel) -> None:
    try:
        make_private_folder(path.parent)
    except OSError as error:
        raise HostError("file.unwritable", path=path, cause=cause(error)) from error
    write_whole(path, content.model_dump_json(indent=1).encode(), private=True)
