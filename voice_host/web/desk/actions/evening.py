"""The evening: who plays, and the decks."""

from pathlib import Path
from typing import Literal

from pydantic import Base64Bytes

from voice_host.app import cards, players
from voice_host.app.context import Context
from voice_host.app.downloads import Download
from voice_host.app.evening import changed_lineup, last_evening, lineup
from voice_host.club.changes import Arrive, Change, Leave, Merge, Swap, TakeList
from voice_host.club.lists.reading import NameList, players_in_file, players_in_text
from voice_host.errors import HostError
from voice_host.messages.commands import LoadDeck
from voice_host.runtime.evening import Evening
from voice_host.web.desk.calls import Actions
from voice_host.web.desk.desk import Desk

Paper = Literal["a4", "letter"]

actions = Actions()


@actions.reading
def evening(desk: Desk, context: Context) -> object:
    def described(it: Evening) -> dict[str, object]:
        return {
            "lineup": lineup(it),
            "deck": it.conductor.table.deck,
            "knows_roles": it.conductor.record.game.secrets.deal is not None,
            "unfinished": it.view.unfinished,
        }

    return desk.running.with_evening(described) | {"last_players": _last_players(context)}


@actions.reading
def decks(desk: Desk, context: Context) -> object:
    return [each._asdict() for each in cards.list_decks(context)]


@actions.reading
def known_players(desk: Desk, context: Context) -> object:
    return players.club_players(context)


@actions.reading
def read_list(desk: Desk, context: Context, text: str) -> object:
    return _as_read(context, players_in_text(text))


@actions.reading
def read_list_file(desk: Desk, context: Context, name: str, content: Base64Bytes) -> object:
    return _as_read(context, players_in_file(content, Path(name)))


@actions.changing
def take_list(desk: Desk, context: Context, names: tuple[str, ...], shuffle: bool) -> None:
    _change(desk, TakeList(names, shuffle))


@actions.changing
def draw_seats(desk: Desk, context: Context) -> None:
    desk.running.draw_seats()


@actions.changing
def arrive(desk: Desk, context: Context, name: str) -> None:
    _change(desk, Arrive((name,)))


@actions.changing
def leave(desk: Desk, context: Context, name: str) -> None:
    _change(desk, Leave((name,)))


@actions.changing
def swap(desk: Desk, context: Context, one: str, other: str) -> None:
    _change(desk, Swap(one, other))


@actions.changing
def merge_guest(desk: Desk, context: Context, name: str, into: str) -> None:
    _change(desk, Merge(name, into))


@actions.changing
def go_on_with_last_evening(desk: Desk, context: Context) -> None:
    desk.running.go_on_with_the_last_evening()


@actions.changing
def make_decks(desk: Desk, context: Context, games: int, paper: Paper = "a4") -> Download:
    return cards.cards_file(context, cards.deal_decks(context, games), paper, host_sheet=True)


@actions.reading
def print_decks(desk: Desk, context: Context, numbers: list[int], paper: Paper = "a4") -> Download:
    return cards.cards_file(context, numbers, paper, host_sheet=len(numbers) > 1)


@actions.changing
def use_deck(desk: Desk, context: Context, number: int) -> None:
    desk.switch_on()
    desk.running.give(LoadDeck(number))


@actions.reading
def export_decks(desk: Desk, context: Context) -> Download:
    return cards.export_decks(context)[0]


@actions.changing
def import_decks(desk: Desk, context: Context, name: str, content: Base64Bytes) -> int:
    return cards.import_decks(context, content, Path(name))


def _change(desk: Desk, change: Change) -> None:
    desk.running.with_evening(lambda it: changed_lineup(it, change))


def _as_read(context: Context, listed: NameList) -> object:
    return {
        "names": listed.names,
        "skipped": [row.text for row in listed.skipped],
        "near_matches": players.near_matches(context, listed.names),
    }


def _last_players(context: Context) -> int:
    try:
        saved = last_evening()
    except HostError as problem:
        context.tell(problem)
        return 0
    return len(saved.roster.present) if saved else 0
