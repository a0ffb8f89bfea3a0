"""voice-host rating"""

from pathlib import Path
from typing import Any, Literal

import click

from voice_host.app.context import Context
from voice_host.app.rating import rating_file, season_rating
from voice_host.app.schedules import read_schedule
from voice_host.app.transfer import files_at, games_in
from voice_host.cli.club_options import day_in, form_of, from_option, to_option
from voice_host.cli.common import (
    PATH,
    command,
    force_option,
    json_option,
    paper_option,
    say,
)
from voice_host.errors import HostError, Notice
from voice_host.files.writing import write_whole
from voice_host.paper.rating import Rating, Season
from voice_host.paper.rating_sheets import rating_sheet, with_roles_apart
from voice_host.paper.sheet_text import print_sheets
from voice_host.paper.sheets import Wording
from voice_host.terminal.streams import print_json

_GAMES_NAMED = 10
_KEYS = ("place", "name", "games", "wins", "points", "average", "extra", "roles", "without_roles")
_PARTS = ("win_points", "best_move_points", "bonus", "penalty", "compensation")
_TIE_BREAKS = ("leading_wins", "killed_first")


@command
@click.argument("others", nargs=-1, type=PATH, metavar="[FILE|FOLDER]...")
@click.option("--schedule", type=PATH, help="Only the games of this workbook's tournament.")
@from_option
@to_option
@click.option(
    "--min-games", type=click.IntRange(1), default=1, metavar="N", help="Games needed for a place."
)
@click.option("--by", type=click.Choice(["points", "average"]), default="points", show_default=True)
@click.option("-o", "--out", type=PATH, help="Write a .pdf, .xlsx, .csv, .png or .txt file.")
@force_option
@paper_option
@json_option
def rating(
    context: Context,
    others: tuple[Path, ...],
    *,
    schedule: Path | None,
    first_day: str | None,
    last_day: str | None,
    min_games: int,
    by: Literal["points", "average"],
    out: Path | None,
    force: bool,
    paper: str,
    as_json: bool,
) -> None:
    """A season's rating over the stored games, and over any from other laptops that are named."""
    form = out and form_of(context, out, force=force)
    days = day_in(context, first_day), day_in(context, last_day)
    season = Season(*days, min_games, by, read_schedule(schedule).number if schedule else None)
    table = season_rating(context, season, games_in(context, files_at(others)))
    if not table.games:
        raise HostError("rating.none_of_tournament" if schedule else "rating.no_games")
    if as_json:
        print_json(_json(table))
    if out and form:
        write_whole(out, rating_file(context, table, form, paper).content)
        if not as_json:
            say(context, "file.saved", path=out)
    elif not as_json:
        wording = Wording(context.language)
        sheet = rating_sheet(table, wording)
        print_sheets([sheet if table.has_parts else with_roles_apart(sheet, wording)], wording)
    for lack, games in (("roles", table.without_roles), ("names", table.without_names)):
        if games:
            names = ", ".join(context.texts.explain(game.title) for game in games[-_GAMES_NAMED:])
            context.tell(Notice(f"rating.without_{lack}", count=len(games), names=names))


def _json(table: Rating) -> dict[str, Any]:
    keys = _KEYS + _PARTS + _TIE_BREAKS if table.has_parts else _KEYS
    whole: dict[str, Any] = {
        "games": len(table.counted),
        "without_roles": [game.game for game in table.without_roles],
        "without_names": [game.game for game in table.without_names],
        "rating": [
            {key: getattr(line, key) for key in keys}
            | {"roles": {role: own._asdict() for role, own in line.roles.items()}}
            for line in table.lines
        ],
    }
    if table.missing:
        whole["missing"] = [{"round": n, "table": at} for n, at in table.missing.games]
    return whole
