"""Where the host left off: in a game, or between two."""

from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from voice_host.errors import HostError, Tell, telling
from voice_host.evening.state import KeptEvening, LastEvening
from voice_host.journal.evenings import kept_evenings
from voice_host.journal.folder import GAMES, find_stored_game, last_played_here
from voice_host.journal.reader import StoredGame, read_game


class Past(NamedTuple):
    evening: LastEvening
    game: Path | None
    """None if the evening stopped between games."""
    language: str


def read_past(chosen: Path | None, tell: Tell) -> Past:
    """At that game, or else wherever the last evening stopped."""
    kept, last = KeptEvening(), None
    with telling(tell):
        kept = next(kept_evenings(), kept)
    try:
        last = last_game(kept)
    except HostError:
        if not chosen:
            raise
    game = read_game(chosen) if chosen else last
    is_its_game = last is not None and last.header.game == kept.game
    evening = LastEvening(kept, bool(last and is_its_game and last.record.game.table.winner))
    if game and last and game.path == last.path and game.record.is_unfinished and not is_its_game:
        if kept.dealing and not chosen:
            return Past(evening, None, kept.language)
        with suppress(HostError):
            own = next((each for each in kept_evenings() if each.game == game.header.game), None)
            evening = LastEvening(own, listed_since=kept.roster) if own else evening
    if game and (chosen or is_its_game or game.record.is_unfinished or kept.is_empty):
        return Past(evening, game.path, game.header.language)
    if kept.is_empty:
        raise HostError("journal.none", folder=GAMES.folder)
    return Past(evening, None, kept.language)


def last_game(kept: KeptEvening) -> StoredGame | None:
    """The newest, or an earlier one that the host has gone back into since."""
    path = last_played_here()
    newest = read_game(path) if path else None
    if kept.reopened:
        with suppress(HostError):
            earlier = read_game(find_stored_game(kept.reopened))
            if earlier.record.is_unfinished or not (newest and newest.record.is_unfinished):
                return earlier
    return newest
