"""What a host knows a game by: its number, its table and its date."""

from datetime import datetime
from pathlib import Path

from voice_host.errors import Notice
from voice_host.journal.folder import game_number
from voice_host.schedule.schedule import Fixture


def game_label(name: str, *, is_script: bool = False) -> Notice:
    """A script, or a journal that was renamed, has no number to go by."""
    number = 0 if is_script else game_number(Path(name))
    return Notice("title.number", number=number) if number else Notice("title.name", name=name)


def game_title(name: str, started: str | None, table: str, fixture: Fixture | None) -> Notice:
    if started is None:
        return game_label(name, is_script=True)
    label, day = game_label(name), datetime.fromisoformat(started)
    date = Notice("title.date", day=day.day, month=day.month, year=day.year)
    if fixture and fixture.round:
        return Notice("title.in_round", label=label, round=fixture.round, table=table, date=date)
    return Notice("title.at_table" if table else "title.dated", label=label, table=table, date=date)
