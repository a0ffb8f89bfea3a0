"""Printed decks."""

from pathlib import Path
from typing import Literal

from pydantic import Base64Bytes

from voice_host.app import cards, dealing
from voice_host.app.context import Context
from voice_host.app.downloads import Download
from voice_host.messages.commands import LoadDeck
from voice_host.web.actions import action
from voice_host.web.desk.desk import Desk

Paper = Literal["a4", "letter"]


@action()
def decks(context: Context) -> object:
    return [each._asdict() for each in cards.list_decks(context)]


@action(changes=True)
def make_decks(context: Context, games: int, paper: Paper = "a4") -> Download:
    return cards.cards_file(context, cards.deal_decks(context, games), paper, host_sheet=True)


@action()
def print_decks(context: Context, numbers: list[int], paper: Paper = "a4") -> Download:
    return cards.cards_file(context, numbers, paper, host_sheet=len(numbers) > 1)


@action(changes=True)
def use_deck(desk: Desk, number: int) -> None:
    desk.sound.switch_on().result()
    dealing.use_deck(desk.loop, LoadDeck(number))


@action()
def export_decks(context: Context) -> Download:
    return cards.export_decks(context)[0]


@action(changes=True)
def import_decks(context: Context, name: str, content: Base64Bytes) -> int:
    return cards.import_decks(context, content, Path(name))
