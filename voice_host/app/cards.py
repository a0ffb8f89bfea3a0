"""Deal and print decks, list them, and carry them to another laptop."""

import io
import itertools
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from voice_host.app.context import Context
from voice_host.app.downloads import Download
from voice_host.decks.dealing import Deck
from voice_host.decks.store import (
    LARGEST_DECK_FILE_BYTES,
    DeckStore,
    Imported,
    decks_file,
    parse_decks,
)
from voice_host.errors import HostError, Notice, telling
from voice_host.files.reading import read_bytes

MOST_DECKS_AT_ONCE = 500


class ListedDeck(NamedTuple):
    """It holds no role."""

    number: int
    created: str
    played: bool


def deal_decks(context: Context, games: int, first: int | None = None) -> list[int]:
    """Store new decks, and return their numbers."""
    if not 1 <= games <= MOST_DECKS_AT_ONCE:
        raise HostError("decks.how_many", most=MOST_DECKS_AT_ONCE)
    return [deck.number for deck in DeckStore().deal(games, context.language, first)]


def cards_file(
    context: Context, numbers: Sequence[int], paper: str = "a4", *, host_sheet: bool = False
) -> Download:
    """The same cards every time."""
    from voice_host.paper.cards import write_cards

    if not 1 <= len(numbers) <= MOST_DECKS_AT_ONCE:
        raise HostError("decks.how_many", most=MOST_DECKS_AT_ONCE)
    file, decks = io.BytesIO(), [DeckStore().get(number) for number in numbers]
    write_cards(file, decks, paper, context.language if host_sheet else None)
    ends = dict.fromkeys(map(str, (numbers[0], numbers[-1])))
    return Download(f"cards-{'-'.join(ends)}.pdf", file.getvalue())


def list_decks(context: Context) -> list[ListedDeck]:
    return [ListedDeck(deck.number, deck.created, deck.played) for deck in _sound_decks(context)]


def export_decks(context: Context) -> tuple[Download, int]:
    """And how many decks it holds."""
    decks = _sound_decks(context)
    return Download("decks.json", decks_file(decks)), len(decks)


def import_decks(context: Context, content: bytes, path: Path) -> int:
    """How many were new, or took a damaged deck's place. `path` names the file in messages."""
    return len(_take_in(context, content, path).added)


def import_decks_from(context: Context, path: Path) -> Imported:
    return _take_in(context, read_bytes(path, LARGEST_DECK_FILE_BYTES), path)


def _take_in(context: Context, content: bytes, path: Path) -> Imported:
    imported = DeckStore().take_in(parse_decks(content, path))
    for key, numbers in (
        ("decks.restored", imported.restored),
        ("decks.left_out", imported.clashing),
    ):
        if numbers:
            context.tell(Notice(key, numbers=in_ranges(numbers)))
    return imported


def in_ranges(numbers: Sequence[int]) -> str:
    """«1–3, 7»."""
    runs = itertools.groupby(enumerate(numbers), lambda each: each[1] - each[0])
    spelt = ([str(number) for _, number in run] for _, run in runs)
    return ", ".join("\u2013".join(run[:1] + run[1:][-1:]) for run in spelt)


def _sound_decks(context: Context) -> list[Deck]:
    """Damaged ones are reported and left out."""
    store, decks = DeckStore(), []
    for number in store.numbers():
        with telling(context.tell):
            decks.append(store.get(number))
    return decks
