"""voice-host protocol"""

from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path

import click

from voice_host.cli.common import PATH, App, command, json_option, paper_option, players_option
from voice_host.conductor.rehearsal import Rehearsal
from voice_host.config.loading import load_narrator
from voice_host.config.players import read_players
from voice_host.config.scripts import run_script
from voice_host.engine.state import Stage
from voice_host.errors import HostError
from voice_host.files.writing import whole_file, write_whole
from voice_host.journal.reader import SUFFIX, find_game, games_folder, read_game, stored_games
from voice_host.paper import protocol as protocols
from voice_host.paper.protocol import Protocol
from voice_host.paper.sheet_csv import sheets_csv
from voice_host.paper.sheet_text import print_sheets
from voice_host.paper.sheets import Sheet, Wording
from voice_host.runtime.evening import known_deck
from voice_host.screen.streams import print_json


@command
@click.argument("games", nargs=-1, metavar="[GAME|SCRIPT]...")
@click.option("--all", "every", is_flag=True, help="Every finished game that is stored.")
@click.option("--last", type=click.IntRange(1), metavar="N", help="The last N finished games.")
@click.option("--standings", "only_standings", is_flag=True, help="The standings alone.")
@click.option("--reveal", is_flag=True, help="Show an unfinished game, secrets and all.")
@click.option("-o", "--out", type=PATH, help="Write a .pdf or .csv file.")
@paper_option
@players_option
@json_option
def protocol(
    app: App, games: tuple[str, ...], *, every: bool, last: int | None, only_standings: bool,
    reveal: bool, out: Path | None, paper: str, players: Path | None, as_json: bool,
) -> None:  # fmt: skip
    """Show or save the protocol of the last game, or of those named by number or file."""
    if out and out.suffix.lower() not in (".pdf", ".csv"):
        raise click.UsageError(app.texts("usage.pdf_or_csv"))
    names = read_players(players) if players else ()
    if games:
        found = [
            each for game in dict.fromkeys(games) for each in _read(app, find_game(game), names)
        ]
    else:
        found = _latest(
            app,
            names,
            last or (None if every or only_standings else 1),
            finished=bool(every or last or only_standings),
        )
    if not found:
        raise HostError("journal.none", folder=games_folder())
    for each in found:
        if not each.winner and not reveal:
            raise HostError("protocol.unfinished", name=each.game)

    table = protocols.standings(found)
    if as_json:
        for line in (
            [{"standings": [asdict(row) for row in table]}]
            if only_standings
            else map(asdict, found)
        ):
            print_json(line)
    if out or not as_json:
        wording = Wording(app.language)
        sheets = [] if only_standings else [wording.game(each) for each in found]
        if only_standings or len(found) > 1:
            sheets.append(wording.standings(table, sum(bool(each.winner) for each in found)))
        _save(sheets, wording, out, paper) if out else print_sheets(sheets, wording)
    if any(each.seats[0].role is None for each in found):
        app.tell(HostError("protocol.no_roles"))


def _latest(
    app: App, names: tuple[str, ...], count: int | None, *, finished: bool
) -> list[Protocol]:
    found: list[Protocol] = []
    for path in reversed(stored_games()):
        try:
            found += [each for each in _read(app, path, names) if each.winner or not finished]
        except HostError as problem:
            if not finished:
                raise
            app.tell(problem)
        if len(found) == count:
            break
    return found[::-1]


def _read(app: App, path: Path, names: tuple[str, ...]) -> Iterator[Protocol]:
    """A journal's game, or a script's games; none that never began."""
    if path.suffix == SUFFIX:
        stored = read_game(path)
        records, started = [stored.record], stored.header.started
    else:
        rehearsal = Rehearsal(app.settings.setup(), known_deck)
        run_script(path, app.language, rehearsal, load_narrator(app.settings))
        records, started = rehearsal.records, None
    records = [record for record in records if record.game.table.stage is not Stage.SETUP]
    for number, record in enumerate(records, 1):
        title = path.stem if len(records) == 1 else f"{path.stem} ({number})"
        setup = record.setup
        yield protocols.protocol(record.game, setup.scoring, setup.names or names, title, started)


def _save(sheets: list[Sheet], wording: Wording, out: Path, paper: str) -> None:
    if out.suffix.lower() == ".csv":
        write_whole(out, sheets_csv(sheets, wording))
        return
    from voice_host.paper.sheet_pdf import write_sheets

    with whole_file(out) as file:
        write_sheets(file, sheets, wording, paper)
