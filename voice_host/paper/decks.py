"""The decks that have been printed: a private file each, never replaced."""

import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from datetime import date
from pathlib import Path
from typing import Literal

from filelock import FileLock
from pydantic import BaseModel

from voice_host.errors import HostError, cause
from voice_host.files.folders import data_folder
from voice_host.files.reading import KILOBYTE, read_text
from voice_host.files.writing import make_private_folder, write_whole
from voice_host.paper.dealing import CODE_BYTES, LAST_DECK, Deck, deal_deck, openings
from voice_host.phrases.language import languages

VERSION = 1
_SIZE_LIMIT = 32 * 1024 * KILOBYTE


class _DeckFile(BaseModel):
    """A stored deck and an export have the same form."""

    format: Literal["voice-host decks"] = "voice-host decks"
    version: int = VERSION
    decks: list[Deck]


class DeckStore:
    def __init__(self) -> None:
        self.folder = data_folder() / "decks"

    def numbers(self) -> list[int]:
        """By file name, so that the number of a damaged deck is not given out again."""
        names = (path.stem for path in self.folder.glob("*.json"))
        return sorted(int(name) for name in names if name.isascii() and name.isdigit())

    def find(self, number: int) -> Deck | None:
        path = self._path(number)
        if not path.exists():
            return None
        decks = read_decks(path)
        if [deck.number for deck in decks] != [number]:
            raise HostError("decks.damaged", path=path)
        return decks[0]

    def get(self, number: int) -> Deck:
        deck = self.find(number)
        if deck is None:
            raise HostError("decks.unknown", number=number)
        return deck

    def deal(self, games: int, language: str, first: int | None = None) -> list[Deck]:
        with self._locked():
            free = max(self.numbers(), default=0) + 1
            first = first or free
            if first < free or first + games - 1 > LAST_DECK:
                raise HostError("decks.numbers", first=free, last=LAST_DECK)
            today = date.today().isoformat()
            decks = [deal_deck(number, language, today) for number in range(first, first + games)]
            self._save(decks)
        return decks

    def mark_played(self, number: int) -> None:
        with self._locked():
            if (deck := self.find(number)) and not deck.played:
                self._save([replace(deck, played=True)])

    def take_in(self, decks: Sequence[Deck]) -> int:
        """Add them all or none; return how many were new."""
        with self._locked():
            ours = {deck.number: self.find(deck.number) for deck in decks}
            clashes = [d.number for d in decks if (own := ours[d.number]) and own.codes != d.codes]
            if clashes:
                numbers = ", ".join(map(str, clashes[:10]))
                raise HostError("decks.clash", numbers=numbers, first=self.numbers()[-1] + 1)
            self._save([d for d in decks if not (own := ours[d.number]) or d.played > own.played])
        return sum(own is None for own in ours.values())

    def _save(self, decks: Sequence[Deck]) -> None:
        for deck in decks:
            write_decks(self._path(deck.number), [deck])

    def _path(self, number: int) -> Path:
        return self.folder / f"{number:04}.json"

    @contextmanager
    def _locked(self) -> Iterator[None]:
        try:
            make_private_folder(self.folder)
            with FileLock(self.folder / ".lock", mode=0o600, timeout=60):
                yield
        except OSError as error:
            raise HostError("file.unwritable", path=self.folder, cause=cause(error)) from error


def write_decks(path: Path, decks: Sequence[Deck]) -> None:
    write_whole(path, _DeckFile(decks=list(decks)).model_dump_json(indent=1).encode(), private=True)


def read_decks(path: Path) -> list[Deck]:
    text = read_text(path, _SIZE_LIMIT)
    try:
        if json.loads(text)["version"] > VERSION:
            raise HostError("file.newer", path=path)
        decks = _DeckFile.model_validate_json(text).decks
    except (ValueError, LookupError, TypeError, RecursionError) as error:
        raise HostError("decks.damaged", path=path) from error
    if not all(map(_is_sound, decks)) or len({deck.number for deck in decks}) < len(decks):
        raise HostError("decks.damaged", path=path)
    return decks


def _is_sound(deck: Deck) -> bool:
    """The roles that the game would use are those that the cards show."""
    if not (deck.deal.is_valid and 0 < deck.number <= LAST_DECK and deck.language in languages()):
        return False
    expected = openings(deck.number, deck.deal, deck.language)
    return len(deck.codes) == len(expected) and all(
        code.startswith(opening) and len(code.encode()) == CODE_BYTES
        for code, opening in zip(deck.codes, expected, strict=True)
    )
