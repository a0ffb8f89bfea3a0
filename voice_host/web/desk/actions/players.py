"""Who plays this evening, and whom the club remembers."""

from contextlib import suppress
from pathlib import Path

from pydantic import Base64Bytes, TypeAdapter

from voice_host.app import players
from voice_host.app.context import Context
from voice_host.app.opening import can_go_on, resume_evening
from voice_host.app.schedules import schedule_in_file
from voice_host.club.lists.reading import NameList, players_in_file, players_in_text
from voice_host.club.names import names_in_a_row
from voice_host.errors import HostError
from voice_host.evening.changes import (
    Arrive,
    Confirmed,
    DrawSeats,
    Leave,
    LeaveTournament,
    Merge,
    RosterChange,
    Swap,
    TakeList,
)
from voice_host.phrases.language import phrase_file
from voice_host.runtime.requests import ChangeEvening
from voice_host.web.actions import action
from voice_host.web.desk.desk import Desk

_KINDS: list[type[RosterChange]] = [
    TakeList,
    DrawSeats,
    Arrive,
    Leave,
    Swap,
    Merge,
    LeaveTournament,
]
_CHANGES = {kind.__name__: kind for kind in _KINDS}

action()(players.club_players)
action(changes=True)(players.merge_players)
action(changes=True)(players.separate_player)


@action()
def evening(desk: Desk, context: Context) -> object:
    state = desk.loop.view
    return vars(state.evening) | {
        "deck": state.view.deck,
        "knows_roles": state.knows_roles,
        "can_go_on": not (state.evening.present or state.knows_roles) and can_go_on(context),
    }


@action()
def read_list(context: Context, text: str) -> object:
    return _as_read(context, players_in_text(text))


@action()
def read_list_file(context: Context, name: str, content: Base64Bytes) -> object:
    """A schedule, which the page opens in another way, is not read as a list."""
    with suppress(HostError):
        return {"is_a_schedule": bool(schedule_in_file(content, Path(name)))}
    return _as_read(context, players_in_file(content, Path(name)))


@action(changes=True)
def change_roster(desk: Desk, kind: str, confirmed: bool = False, **fields: object) -> None:
    change = TypeAdapter(_CHANGES[kind]).validate_python(fields)
    desk.loop.ask(ChangeEvening(Confirmed(change) if confirmed else change))


@action(changes=True)
def arrive(desk: Desk, context: Context, text: str) -> None:
    names = names_in_a_row(text, phrase_file(context.language, "lists")["conjunctions"])
    desk.loop.ask(ChangeEvening(Arrive(tuple(names or [text]))))


@action(changes=True)
def go_on_with_last_evening(desk: Desk, context: Context) -> None:
    resume_evening(desk.loop)
    if (dealing := desk.loop.view.evening.dealing) and dealing.by_phone:
        desk.phones.serve(context, lan=True)


def _as_read(context: Context, listed: NameList) -> object:
    return {
        "names": listed.names,
        "skipped": [row.text for row in listed.skipped],
        "near_matches": players.near_matches(context, listed.names),
    }
