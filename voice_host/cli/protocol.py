"""voice-host protocol"""

from pathlib import Path

import click

from voice_host.app import protocols
from voice_host.app.context import Context
from voice_host.cli.club_options import form_of, ten_names
from voice_host.cli.common import (
    PATH,
    command,
    force_option,
    json_option,
    paper_option,
    players_option,
)
from voice_host.errors import Notice
from voice_host.files.writing import write_whole
from voice_host.journal.folder import find_game
from voice_host.paper.protocol import protocol_json
from voice_host.paper.sheet_text import print_sheets
from voice_host.paper.sheets import Wording
from voice_host.terminal.streams import print_json


@command
@click.argument("games", nargs=-1, metavar="[GAME|SCRIPT]...")
@click.option("--all", "every", is_flag=True, help="Every finished game that is stored.")
@click.option("--last", type=click.IntRange(1), metavar="N", help="The last N finished games.")
@click.option("--reveal", is_flag=True, help="Show an unfinished game, secrets and all.")
@click.option("-o", "--out", type=PATH, help="Write a .pdf, .csv, .xlsx, .png or .txt file.")
@force_option
@paper_option
@players_option
@json_option
def protocol(
    context: Context,
    games: tuple[str, ...],
    *,
    every: bool,
    last: int | None,
    reveal: bool,
    out: Path | None,
    force: bool,
    paper: str,
    players: Path | None,
    as_json: bool,
) -> None:
    """Show or save the protocol of the last game, or of those named by number or file."""
    if sum(map(bool, (games, every, last))) > 1:
        raise click.UsageError(context.texts("usage.one_choice_of_games"))
    form = out and form_of(context, out, force=force)
    names = ten_names(context, players) if players else ()
    if games:
        found = protocols.protocols_in(context, [find_game(game) for game in games])
    elif every or last:
        found = protocols.finished_protocols(context)[-(last or 0) :]
    else:
        found = protocols.last_protocol(context)
    protocols.require_finished(found, reveal=reveal)
    if names:
        if any(line.name for game in found for line in game.seats):
            context.tell(Notice("protocol.has_names"))
        found = [protocols.with_names(game, names) for game in found]

    if as_json:
        for game in found:
            print_json(protocol_json(game))
    if out and form:
        file = protocols.protocol_file(context, found, form, paper)
        write_whole(out, file.content)
        context.tell(Notice("file.saved", path=out))
    elif not as_json:
        sheets = protocols.protocol_sheets(context, found)
        print_sheets(sheets, Wording(context.language))
    if not all(game.knows_roles for game in found):
        context.tell(Notice("protocol.no_roles"))
