"""How the pages were being served when the program stopped, so that they can come back."""

from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime, timedelta

from pydantic import TypeAdapter

from voice_host.files import dot_files
from voice_host.web.pairing import Holder

_NAME = ".pages.json"
_SAME_EVENING = timedelta(hours=18)


@dataclass(frozen=True)
class LeftOpen:
    lan: bool
    address: str | None
    port: int
    secure_port: int
    keys: dict[Holder, str | None]

    def keep(self) -> None:
        dot_files.keep(_NAME, TypeAdapter(LeftOpen).dump_json(self))


def left_open() -> LeftOpen | None:
    with suppress(OSError, ValueError):
        path = dot_files.find(_NAME)
        if path and datetime.now() - datetime.fromtimestamp(path.stat().st_mtime) < _SAME_EVENING:
            return TypeAdapter(LeftOpen).validate_json(path.read_bytes())
    return None


def forget_pages() -> None:
    dot_files.forget(_NAME)
