"""The decks that have been printed: a private file each, never replaced."""

import re
import shutil
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from datetime import date
from pathlib import Path
from typing import Annotated, Literal

from filelock import FileLock
from pydantic import BaseModel, FailFast

from voice_host.conductor.setup import KnownDeck
from voice_host.decks.dealing import CODE_BYTES, LAST_DECK, Deck, deal_deck, openings
from voice_host.errors import HostError
from voice_host.files.folders import data_folder
from voice_host.files.reading import KILOBYTE, decode, read_bytes
from voice_host.files.versions import parsing
from voice_host.files.writing import make_private_folder, write_whole, writing_to
from voice_host.phrases.language import languages

VERSION = 1
LARGEST_DECK_FILE_BYTES = 32 * 1024 * KILOBYTE
_MOST_VALUES = 1_000_000


class _DeckFile(BaseModel):
    """A stored deck and an export have the same form."""

    format: Literal["voice-host decks"] = "voice-host decks"
    version: int = VERSION
    decks: Annotated[list[Deck], FailFast()]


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

    def damaged(self, numbers: Iterable[int]) -> list[int]:
        found = []
        for number in numbers:
            try:
                self.find(number)
            except HostError as problem:
                if problem.key != "decks.damaged":
                    raise
                found.append(number)
        return found

    def take_in(self, decks: Sequence[Deck]) -> int:
        """Add them all or none; return how many were new, or took a damaged deck's place."""
        with self._locked():
            damaged = set(self.damaged(deck.number for deck in decks))
            ours = {d.number: None if d.number in damaged else self.find(d.number) for d in decks}
            clashes = [d.number for d in decks if (own := ours[d.number]) and own.codes != d.codes]
            clashes += [d.number for d in decks if d.number in damaged and self._was_another(d)]
            if clashes:
                numbers = ", ".join(map(str, clashes[:10]))
                raise HostError("decks.clash", numbers=numbers, first=self.numbers()[-1] + 1)
            for number in damaged:
                shutil.copy(self._path(number), self._path(number).with_suffix(".damaged"))
            self._save([d for d in decks if not (own := ours[d.number]) or d.played > own.played])
        return sum(own is None for own in ours.values())

    def _was_another(self, deck: Deck) -> bool:
        """Whether the codes that are left in the damaged file are all some other deck's."""
        remains = read_bytes(self._path(deck.number), LARGEST_DECK_FILE_BYTES)
        quoted = remains.split(b'"')
        codes = {text for text in quoted if len(text) == CODE_BYTES and "·".encode() in text}
        return bool(codes) and codes.isdisjoint(code.encode() for code in deck.codes)

    def _save(self, decks: Sequence[Deck]) -> None:
        for deck in decks:
            write_whole(self._path(deck.number), decks_file([deck]), private=True)

    def _path(self, number: int) -> Path:
        return self.folder / f"{number:04}.json"

    @contextmanager
    def _locked(self) -> Iterator[None]:
        with writing_to(self.folder):
            make_private_folder(self.folder)
            with FileLock(self.folder / ".lock", mode=0o600, timeout=60):
                yield


def known_deck(number: int) -> KnownDeck | None:
    """A stored deck, as a game sees it."""
    deck = DeckStore().find(number)
    return KnownDeck(deck.deal, deck.played) if deck else None


def decks_file(decks: Sequence[Deck]) -> bytes:
    return _DeckFile(decks=list(decks)).model_dump_json(indent=1).encode()


def read_decks(path: Path) -> list[Deck]:
    return parse_decks(read_bytes(path, LARGEST_DECK_FILE_BYTES), path)


def parse_decks(content: bytes, path: Path) -> list[Deck]:
    if len(content) > LARGEST_DECK_FILE_BYTES:
        raise HostError("file.too_large", path=path, limit=LARGEST_DECK_FILE_BYTES // KILOBYTE)
    # Counted before parsing: millions of tiny values would take far more memory than real decks.
    if sum(map(content.count, b",[{")) > _MOST_VALUES:
        raise HostError("decks.damaged", path=path)
    with parsing(path, text := decode(content, path), VERSION, "decks.damaged"):
        decks = _DeckFile.model_validate_json(text).decks
    if not all(map(_is_sound, decks)) or len({deck.number for deck in decks}) < len(decks):
        raise HostError("decks.damaged", path=path)
    return decks


def _is_sound(deck: Deck) -> bool:
    """The roles that the game would use are those that the cards show."""
    if not (deck.deal.is_valid and 0 < deck.number <= LAST_DECK and deck.language in languages()):
        return False
    if not re.fullmatch(r"\d{4}-\d\d-\d\d", deck.created):
        return False
    expected = openings(deck.number, deck.deal, deck.language)
    return len(deck.codes) == len(expected) and all(
        code.startswith(opening) and code.isprintable() and len(code.encode()) == CODE_BYTES
        for code, opening in zip(deck.codes, expected, strict=True)
    )
