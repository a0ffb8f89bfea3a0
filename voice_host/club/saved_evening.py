"""The evening as it is kept on the disk, so that a crash loses neither the queue nor the draw."""

from pathlib import Path
from typing import Literal

from pydantic import BaseModel, field_validator

from voice_host.club.stored import read_stored, write_stored
from voice_host.engine.roles import SEATS
from voice_host.evening.roster import Roster
from voice_host.files.folders import data_folder

VERSION = 1


class SavedEvening(BaseModel):
    format: Literal["voice-host evening"] = "voice-host evening"
    version: int = VERSION
    language: str
    roster: Roster
    shuffle: bool
    game: str
    """The id of the game that the seating is for. It may have no journal yet."""
    last_stored: str = ""
    """The newest journal's name: if it is no longer the newest, this evening is an old one."""

    @field_validator("roster")
    @classmethod
    def _has_ten_seats(cls, roster: Roster) -> Roster:
        if len(roster.seating) != len(SEATS):
            raise ValueError("not ten seats")
        return roster


def read_evening() -> SavedEvening | None:
    return read_stored(_path(), SavedEvening, VERSION)


def save_evening(evening: SavedEvening) -> None:
    write_stored(_path(), evening)


def _path() -> Path:
    return data_folder() / "evening.json"
