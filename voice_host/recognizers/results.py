"""What auditions and practice have shown of each installed model. Both can be done again."""

import json
import zlib
from collections.abc import Callable
from dataclasses import asdict
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from voice_host.files.folders import cache_folder, data_folder
from voice_host.files.writing import make_private_folder, write_whole
from voice_host.recognizers.audition import Audition
from voice_host.recognizers.registry import Installed

Result = TypeVar("Result")
_VERSION = 4
"""Raise it when a recogniser or the audition changes so much that old results mislead."""


class PracticeScore(NamedTuple):
    right: int
    total: int

    @property
    def share(self) -> float:
        return self.right / self.total


def stored_audition(installed: Installed, language: str) -> Audition | None:
    return _read(_path("audition", installed, language), installed, Audition)


def stored_practice(installed: Installed, language: str) -> PracticeScore | None:
    return _read(_path("practice", installed, language), installed, PracticeScore)


def store_audition(installed: Installed, language: str, result: Audition) -> None:
    _write(_path("audition", installed, language), installed, asdict(result))


def store_practice(installed: Installed, language: str, score: PracticeScore) -> None:
    _write(_path("practice", installed, language), installed, score._asdict())


def _path(trial: str, installed: Installed, language: str) -> Path:
    folder = data_folder() if trial == "practice" else cache_folder()
    place = zlib.crc32(bytes(installed.folders[-1]))
    return folder / "hearing" / f"{trial}-{installed.name}-{language}-{place:08x}.json"


def _identity(installed: Installed) -> list[object]:
    return [_VERSION, *([str(each), each.stat().st_mtime_ns] for each in installed.folders)]


def _read(path: Path, installed: Installed, form: Callable[..., Result]) -> Result | None:
    try:
        stored = json.loads(path.read_bytes())
        return form(**stored["result"]) if stored["of"] == _identity(installed) else None
    except (OSError, ValueError, TypeError, KeyError):
        return None


def _write(path: Path, installed: Installed, result: dict[str, Any]) -> None:
    make_private_folder(path.parent.parent)
    path.parent.mkdir(exist_ok=True)
    write_whole(path, json.dumps({"of": _identity(installed), "result": result}).encode())
