"""Where the host left off: in a game, or between two."""

from pathlib import Path
from typing import NamedTuple

from voice_host.errors import HostError, Tell, telling
from voice_host.evening.state import KeptEvening
from voice_host.journal.evenings import last_evening
from voice_host.journal.folder import GAMES, last_played_here
from voice_host.journal.reader import read_game


class Past(NamedTuple):
    evening: KeptEvening | None
    game: Path | None
    """None if the evening stopped between games."""
    language: str


def read_past(chosen: Path | None, tell: Tell) -> Past:
    """At that game, or else wherever the last evening stopped."""
    kept = None
    with telling(tell):
        kept = last_evening()
    path = chosen or last_played_here()
    game = read_game(path) if path else None
    if game and (chosen or not kept or kept.game == game.header.game or game.record.is_unfinished):
        return Past(kept, path, game.header.language)
    if kept is None:
        raise HostError("journal.none", folder=GAMES.folder)
    return Past(kept, None, kept.language)
