"""voice-host tournament"""

from pathlib import Path

import click

from voice_host.app.context import Context
from voice_host.app.schedules import SCHEDULE_FORMS, make_schedule, schedule_file
from voice_host.cli.club_options import form_of, names_from
from voice_host.cli.common import PATH, command, force_option, json_option, paper_option
from voice_host.errors import Notice
from voice_host.files.writing import write_whole
from voice_host.paper.schedule_sheets import schedule_facts, schedule_sheet
from voice_host.paper.sheet_text import print_sheets
from voice_host.paper.sheets import Wording
from voice_host.schedule.making import Wishes
from voice_host.terminal.streams import print_json


@command
@click.argument("players", type=PATH, metavar="LIST")
@click.option("--games", type=int, required=True, metavar="N", help="Games for each player.")
@click.option("--tables", type=int, metavar="T", help="By default, as many as the list fills.")
@click.option(
    "--apart",
    type=(str, str),
    multiple=True,
    metavar="NAME NAME",
    help="Two who must never share a table; may be repeated.",
)
@click.option("--seed", type=click.IntRange(0), metavar="S", help="The same one repeats a draw.")
@click.option(
    "-o", "--out", type=PATH, multiple=True, help="Write a .pdf or .xlsx file; may be repeated."
)
@force_option
@paper_option
@json_option
def tournament(
    context: Context,
    players: Path,
    *,
    games: int,
    tables: int | None,
    apart: tuple[tuple[str, str], ...],
    seed: int | None,
    out: tuple[Path, ...],
    force: bool,
    paper: str,
    as_json: bool,
) -> None:
    """Make a fair schedule for the players in LIST: a text, CSV or .xlsx file."""
    forms = {path: form_of(context, path, SCHEDULE_FORMS, force=force) for path in out}
    schedule = make_schedule(Wishes(names_from(context, players), games, tables, apart), seed)
    if seed is None:
        context.tell(Notice("schedule.seed", seed=schedule.seed))
    for path, form in forms.items():
        write_whole(path, schedule_file(context, schedule, form, paper).content)
        context.tell(Notice("file.saved", path=path))
    wording = Wording(context.language)
    if as_json:
        numbers = range(1, len(schedule.rounds) + 1)
        rounds = [{"tables": schedule.names_in(n), "out": schedule.out_of(n)} for n in numbers]
        print_json({"rounds": rounds})
    elif out:
        print(wording.in_a_line(schedule_facts(schedule, wording)))
    else:
        print_sheets([schedule_sheet(schedule, wording)], wording)
