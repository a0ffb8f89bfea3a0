"""A tournament: making or opening its schedule, and playing from it. The page holds the draft."""

from pathlib import Path
from typing import Literal

from pydantic import Base64Bytes, NonNegativeInt

from voice_host.app import schedules
from voice_host.app.context import Context
from voice_host.app.downloads import Download
from voice_host.app.tournament import Place, last_schedule, progress_of, take_place
from voice_host.errors import UnconfirmedError
from voice_host.paper.schedule_sheets import schedule_sheet
from voice_host.paper.sheets import Wording
from voice_host.schedule.making import Wishes, possible_games
from voice_host.schedule.schedule import Schedule
from voice_host.web.actions import action
from voice_host.web.desk.desk import Desk
from voice_host.web.desk.wording import in_words

action()(possible_games)


@action()
def make_schedule(context: Context, wishes: Wishes, seed: NonNegativeInt | None) -> object:
    return _shown(context, schedules.make_schedule(wishes, seed))


@action()
def read_schedule(context: Context, name: str, content: Base64Bytes) -> object:
    return _shown(context, schedules.schedule_in_file(content, Path(name)))


@action()
def schedule_in_play(context: Context) -> object:
    return _shown(context, last_schedule())


@action()
def schedule_file(context: Context, schedule: Schedule, form: Literal["pdf", "xlsx"]) -> Download:
    return schedules.schedule_file(context, schedule, form)


@action(changes=True)
def play_schedule(
    desk: Desk, context: Context, schedule: Schedule, table: int, first: int, agreed: list[str]
) -> None:
    """`agreed` are the keys of the questions that the host has said yes to."""
    played = [(each.round, each.table) for each in progress_of(context, schedule).played]
    at = desk.loop.view.evening.tournament
    if at and at.number != schedule.number and "tournament.another" not in agreed:
        raise UnconfirmedError("tournament.another", number=at.number)
    if (first, table) in played and "tournament.played" not in agreed:
        raise UnconfirmedError("tournament.played", round=first, table=table)
    may_move = "tournament.roles_are_out" in agreed or "evening.roles_are_out" in agreed
    take_place(desk.loop, context, Place(schedule, table, first), is_confirmed=may_move)


def _shown(context: Context, schedule: Schedule) -> object:
    progress, wording = progress_of(context, schedule), Wording(context.language)
    return {
        "schedule": schedule,
        "sheet": in_words(schedule_sheet(schedule, wording), wording),
        "warnings": list(map(context.texts.explain, schedules.doubts_about(schedule))),
        "table": progress.roster and progress.table,
        "tables": [
            {
                "rounds": schedule.rounds_at(table),
                "played": [each.round for each in progress.played if each.table == table],
                "left": progress.rounds_left(table),
            }
            for table in range(1, schedule.tables + 1)
        ],
    }
