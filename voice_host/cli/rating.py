"""voice-host rating"""

from dataclasses import asdict
from pathlib import Path
from typing import Any, Literal

import click

from voice_host.app.context import Context
from voice_host.app.rating import rating_file, season_rating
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


@command
@click.argument("others", nargs=-1, type=PATH, metavar="[FILE|FOLDER]...")
@from_option
@to_option
@click.option(
    "--min-games", type=click.IntRange(1), default=1, metavar="N", help="Games needed for a place."
)
@click.option("--by", type=click.Choice(["points", "average"]), default="points", show_default=True)
@click.option("-o", "--out", type=PATH, help="Write a .pdf, .xlsx or .csv file.")
@force_option
@paper_option
@json_option
def rating(
    context: Context,
    others: tuple[Path, ...],
    *,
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
    form = form_of(context, out, force=force)
    season = Season(day_in(context, first_day), day_in(context, last_day), min_games, by)
    table = season_rating(context, season, games_in(context, files_at(others)))
    if not table.games:
        raise HostError("rating.no_games")
    if as_json:
        print_json(_json(table))
    if out and form:
        write_whole(out, rating_file(context, table, form, paper).content)
        if not as_json:
            say(context, "file.saved", path=out)
    elif not as_json:
        wording = Wording(context.language)
        print_sheets([with_roles_apart(rating_sheet(table, wording), wording)], wording)
    for lack, games in (("roles", table.without_roles), ("names", table.without_names)):
        if games:
            names = ", ".join(game.game for game in games[-_GAMES_NAMED:])
            context.tell(Notice(f"rating.without_{lack}", count=len(games), names=names))


def _json(table: Rating) -> dict[str, Any]:
    return {
        "games": len(table.counted),
        "without_roles": [game.game for game in table.without_roles],
        "without_names": [game.game for game in table.without_names],
        "rating": [
            asdict(line) | {"roles": {role: own._asdict() for role, own in line.roles.items()}}
            for line in table.lines
        ],
    }
