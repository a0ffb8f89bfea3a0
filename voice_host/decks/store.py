"""The decks that have been printed: a private file each, never replaced."""

import re
import shutil
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from datetime import date
from pathlib import Path
from typing import Annotated, Literal, NamedTuple

from filelock import FileLock
from pydantic import BaseModel, FailFast

from voice_host.conductor.setup import KnownDeck
from voice_host.decks.dealing import CODE_BYTES, LAST_DECK, Deck, deal_deck, openings
from voice_host.errors import HostError
from voice_host.files import dot_files
from voice_host.files.folders import data_folder
from voice_host.files.reading import KILOBYTE, decode, read_bytes
from voice_host.files.versions import parsing
from voice_host.files.writing import make_private_folder, write_whole, writing_to
from voice_host.phrases.language import languages

VERSION = 1
LARGEST_DECK_FILE_BYTES = 32 * 1024 * KILOBYTE
_MOST_VALUES = 1_000_000
_MARK = ".seen-deck-"


class _DeckFile(BaseModel):
    """A stored deck and an export have the same form."""

    format: Literal["voice-host decks"] = "voice-host decks"
    version: int = VERSION
    decks: Annotated[list[Deck], FailFast()]


class Imported(NamedTuple):
    """The numbers of the decks that were brought, by what became of them."""

    added: list[int]
    restored: list[int]
    """Those of `added` that took a damaged deck's place."""
    clashing: list[int]
    """Left out, since other decks have these numbers here."""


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
        return replace(decks[0], played=True) if dot_files.find(f"{_MARK}{number}") else decks[0]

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
        """If the store refuses, a mark is left wherever one can be."""
        deck, mark = self.find(number), f"{_MARK}{number}"
        if deck is None or (deck.played and not dot_files.find(mark)):
            return
        try:
            with self._locked():
                self._save([replace(deck, played=True)])
        except HostError:
            if not dot_files.keep(mark, b""):
                raise
        else:
            dot_files.forget(mark)

    def bring_back_marks(self) -> None:
        for mark in [each for folder in dot_files.folders() for each in folder.glob(f"{_MARK}*")]:
            with suppress(HostError, ValueError):
                self.mark_played(int(mark.name.removeprefix(_MARK)))

    def take_in(self, decks: Sequence[Deck]) -> Imported:
        """Each deck is taken or left out by itself."""
        imported = Imported([], [], [])
        with self._locked():
            for deck in decks:
                path, own = self._path(deck.number), self._sound_deck(deck.number)
                is_damaged = own is None and path.exists()
                if (own and own.codes != deck.codes) or (is_damaged and _held_another(path, deck)):
                    imported.clashing.append(deck.number)
                    continue
                if is_damaged:
                    shutil.copy(path, path.with_suffix(".damaged"))
                    imported.restored.append(deck.number)
                if own is None:
                    imported.added.append(deck.number)
                if own is None or deck.played > own.played:
                    self._save([deck])
        return imported

    def _sound_deck(self, number: int) -> Deck | None:
        try:
            return self.find(number)
        except HostError as problem:
            if problem.key != "decks.damaged":
                raise
            return None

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


def _held_another(damaged: Path, deck: Deck) -> bool:
    """Whether the codes that are left in the file are all some other deck's."""
    quoted = read_bytes(damaged, LARGEST_DECK_FILE_BYTES).split(b'"')
    codes = {text for text in quoted if len(text) == CODE_BYTES and text[-1:].isalpha()}
    return bool(codes) and codes.isdisjoint(code.encode() for code in deck.codes)


def _is_sound(deck: Deck) -> bool:
    """The roles that the game would use are those that the cards show."""
    if not (deck.deal.is_valid and 0 < deck.number <= LAST_DECK and deck.language in languages()):
        return False
    if not re.fullmatch(r"\d{4}-\d\d-\d\d", deck.created):
        return False
    expected = openings(deck.number, deck.deal, deck.language)
    return len(deck.codes) == len(expected) and all(
        _dashed(code).startswith(_dashed(opening))
        and code.isprintable()
        and len(code.encode()) == CODE_BYTES
        for code, opening in zip(deck.codes, expected, strict=True)
    )


def _dashed(code: str) -> str:
    """Stored English decks may have dots, as the Russian ones do."""
    return code.replace("·", "-")
