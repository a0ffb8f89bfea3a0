"""Stored JSON has a version, by which a newer file is told from a damaged one."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

from pydantic import BaseModel

from voice_host.errors import HostError
from voice_host.files.reading import KILOBYTE, read_text

_LARGEST_BYTES = 4096 * KILOBYTE
Stored = TypeVar("Stored", bound=BaseModel)


@contextmanager
def parsing(
    path: Path, header: str | bytes, version: int, damaged: str = "evening.damaged_file"
) -> Iterator[None]:
    try:
        if json.loads(header)["version"] > version:
            raise HostError("file.newer", path=path)
        yield
    except (ValueError, LookupError, TypeError, RecursionError) as error:
        raise HostError(damaged, path=path) from error


def read_versioned(path: Path, form: type[Stored], version: int) -> Stored | None:
    if not path.is_file():
        return None
    with parsing(path, text := read_text(path, _LARGEST_BYTES), version):
        return form.model_validate_json(text)
