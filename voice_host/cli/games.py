"""voice-host games"""

import sys
from dataclasses import asdict
from pathlib import Path

import click

from voice_host.app.context import Context
from voice_host.app.protocols import list_games
from voice_host.app.transfer import export_games, files_at, import_games
from voice_host.cli.club_options import day_in, from_option, to_option
from voice_host.cli.common import PATH, command, force_option, json_option, require_free, say
from voice_host.files.writing import write_whole
from voice_host.paper.rating import Season
from voice_host.paper.sheets import Wording
from voice_host.terminal.streams import print_json


@command
@click.option("--export", "export_to", type=PATH, help="Save the finished games as a .zip file.")
@click.option(
    "--import",
    "import_from",
    type=PATH,
    multiple=True,
    help="Add the games from such a file, a journal or a folder; may be repeated.",
)
@from_option
@to_option
@force_option
@json_option
def games(
    context: Context,
    *,
    export_to: Path | None,
    import_from: tuple[Path, ...],
    first_day: str | None,
    last_day: str | None,
    force: bool,
    as_json: bool,
) -> None:
    if import_from and (export_to or first_day or last_day or as_json):
        raise click.UsageError(context.texts("usage.import_alone"))
    if export_to and (export_to.suffix.lower() != ".zip" or as_json):
        raise click.UsageError(context.texts("usage.export_zip"))
    season = Season(day_in(context, first_day), day_in(context, last_day))
    if import_from:
        _import(context, import_from)
    elif export_to:
        require_free(export_to, force=force)
        write_whole(export_to, export_games(context, season).content, private=True)
        say(context, "games.exported", path=export_to)
    else:
        _list(context, season, as_json=as_json)


def _import(context: Context, paths: tuple[Path, ...]) -> None:
    report = import_games(context, list(files_at(paths)))
    for message in report.left_out:
        context.tell(message)
    say(context, "games.imported", added=report.added, updated=report.updated)
    if report.has_errors:
        sys.exit(1)


def _list(context: Context, season: Season, *, as_json: bool) -> None:
    listed = [game for game in list_games(context) if season.includes(game.started)]
    wording = Wording(context.language)
    for game in listed:
        if as_json:
            print_json(asdict(game))
            continue
        result = wording.texts(f"winner.{game.winner or 'none'}")
        key = "games.line" if game.knows_roles or not game.winner else "games.line_without_roles"
        place = wording.in_a_line(wording.facts({"round": game.round, "table": game.table}))
        started = "  ".join(filter(None, (wording.moment(game.started), place)))
        say(context, key, number=game.number, started=started, result=result)
    if not listed and not as_json:
        say(context, "games.none")
