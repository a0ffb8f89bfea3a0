"""List the games, and show or save their protocols."""

import io
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal

from voice_host.app.context import Context
from voice_host.app.downloads import Download, Form
from voice_host.app.library import Shelved, protocol_of, shelved, stored_protocols, without_copies
from voice_host.app.players import under_usual_names
from voice_host.app.rating import posted, rating_file, rating_of
from voice_host.app.scripts import run_script
from voice_host.engine.state import Stage
from voice_host.errors import HostError
from voice_host.journal.folder import GAMES, IMPORTED, SUFFIX, find_stored_game, game_number
from voice_host.journal.reader import read_game
from voice_host.paper.posts import game_post, rating_post
from voice_host.paper.protocol import Head, Protocol
from voice_host.paper.protocol_sheets import game_sheet, standings_sheet
from voice_host.paper.rating import Rating, Season, day_of
from voice_host.paper.sheet_csv import sheets_csv
from voice_host.paper.sheets import Sheet, Wording


@dataclass(frozen=True)
class ListedGame:
    """It holds no role and no check."""

    game: str
    number: int
    started: str | None
    ended: str | None
    state: Literal["finished", "unfinished", "abandoned"]
    winner: str | None
    names: tuple[str | None, ...]
    knows_roles: bool
    imported: bool
    table: str
    tournament: int | None
    round: int | None


def list_games(context: Context) -> list[ListedGame]:
    """Oldest first."""
    return [_listed(game) for game in stored_protocols(context.tell)]


def stored_protocol(context: Context, game: str) -> Protocol:
    """Of a finished game, by its name or number."""
    found = protocols_in(context, [find_stored_game(game)])
    require_finished(found)
    return found[0]


def finished_protocols(context: Context) -> list[Protocol]:
    games = (game.protocol for game in stored_protocols(context.tell))
    return under_usual_names(context, [game for game in games if game.winner])


def last_protocol(context: Context) -> list[Protocol]:
    """Of the last game that began here, finished or not; none if there is none."""
    newest_first = GAMES.journals()[::-1]
    for path in sorted(newest_first, key=lambda path: path.stem.endswith(IMPORTED)):
        if found := protocols_in(context, [path]):
            return found
    return []


def protocols_in(context: Context, paths: Sequence[Path]) -> list[Protocol]:
    """Of journals and scripts, each game once; none that never began."""
    games = [
        game
        for path in dict.fromkeys(paths)
        for game in ([shelved(read_game(path))] if path.suffix == SUFFIX else _run(context, path))
        if game.has_begun
    ]
    return under_usual_names(context, [g.protocol for g in without_copies(games, context.tell)])


def require_finished(games: Sequence[Protocol], *, reveal: bool = False) -> None:
    if not games:
        raise HostError("journal.none", folder=GAMES.folder)
    for game in games:
        if not game.winner and not reveal:
            raise HostError("protocol.unfinished", name=game.title)


def with_names(game: Protocol, names: Sequence[str]) -> Protocol:
    """For a game that was played without any."""
    if any(line.name for line in game.seats):
        return game
    seats = [replace(line, name=name) for line, name in zip(game.seats, names, strict=True)]
    return replace(game, seats=seats)


def protocol_sheets(context: Context, games: Sequence[Protocol]) -> list[Sheet]:
    """In words and tables: each game, and the rating's standings if there are several."""
    wording = Wording(context.language)
    sheets = [game_sheet(game, wording) for game in games]
    return sheets + [standings_sheet(rating, wording) for rating in _standings(context, games)]


def protocol_file(
    context: Context, games: Sequence[Protocol], form: Form, paper: str = "a4"
) -> Download:
    name = f"protocol-{_in_ascii(games[0])}.{form}" if len(games) == 1 else f"protocols.{form}"
    wording = Wording(context.language)
    if form in ("png", "txt"):
        posts = [game_post(game, wording) for game in games]
        posts += [rating_post(rating, wording) for rating in _standings(context, games)]
        return Download(name, posted(posts, form))
    if form == "xlsx":
        return Download(name, rating_file(context, _rated(context, games), form).content)
    sheets = protocol_sheets(context, games)
    if form == "csv":
        return Download(name, sheets_csv(sheets, wording))
    from voice_host.paper.sheet_pdf import write_sheets

    file = io.BytesIO()
    write_sheets(file, sheets, wording, paper)
    return Download(name, file.getvalue())


def _rated(context: Context, games: Sequence[Protocol]) -> Rating:
    """A tournament's games that were not chosen are not missing."""
    return replace(rating_of(context, games, Season()), missing=None)


def _standings(context: Context, games: Sequence[Protocol]) -> list[Rating]:
    """Only for several games."""
    rating = _rated(context, games) if games[1:] else None
    return [rating] if rating and rating.counted else []


def _in_ascii(game: Protocol) -> str:
    """Its number, table and date, as an HTTP header can carry them."""
    table = game.head.table
    at_table = f"-table{table}" if table.isascii() and table.isalnum() else ""
    return f"{game_number(Path(game.game))}{at_table}-{day_of(game.started)}"


def _run(context: Context, script: Path) -> list[Shelved]:
    played = run_script(context, script)
    records = [each for each in played if each.game.table.stage is not Stage.SETUP]
    games = []
    for number, record in enumerate(records, 1):
        title = script.stem if len(records) == 1 else f"{script.stem} ({number})"
        sheet = protocol_of(record, title, None)
        sheet.head = Head(*context.settings.club.tidied())
        games.append(Shelved(sheet, f"{script.resolve()} {number}", 0))
    return games


def _listed(game: Shelved) -> ListedGame:
    sheet = game.protocol
    return ListedGame(
        game=sheet.game,
        number=game_number(Path(sheet.game)),
        started=sheet.started,
        ended=sheet.head.ended,
        state="finished" if sheet.winner else "abandoned" if game.is_closed else "unfinished",
        winner=sheet.winner,
        names=tuple(line.name for line in sheet.seats),
        knows_roles=sheet.knows_roles,
        imported=sheet.game.endswith(IMPORTED),
        table=sheet.head.table,
        tournament=sheet.head.tournament,
        round=sheet.head.round,
    )
