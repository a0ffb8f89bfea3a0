"""Afterwards: protocols, corrections, the rating, and the files that carry them."""

from pathlib import Path

from pydantic import Base64Bytes

from voice_host.app import protocols, rating, transfer
from voice_host.app.context import Context
from voice_host.app.corrections import Corrections, correct_during
from voice_host.app.downloads import Download, Form
from voice_host.app.opening import resume_evening
from voice_host.app.settings_form import number
from voice_host.engine.roles import Deal
from voice_host.errors import HostError, Notice
from voice_host.journal.folder import find_stored_game
from voice_host.paper.rating import Season
from voice_host.paper.rating_sheets import rating_sheet, rating_warnings
from voice_host.paper.sheets import Wording
from voice_host.web.actions import action
from voice_host.web.desk.desk import Desk
from voice_host.web.desk.wording import in_words

action()(protocols.list_games)
action()(transfer.export_games)


@action()
def protocol(context: Context, game: str) -> object:
    found = protocols.stored_protocol(context, game)
    [sheet] = protocols.protocol_sheets(context, [found])
    about = {"seats": found.seats, "nights": found.nights, "has_fines": found.fsm_2024}
    sheet_in_words = in_words(sheet, Wording(context.language))
    return {"sheet": sheet_in_words, "fixture": found.head.fixture, **about}


@action()
def protocol_file(context: Context, game: str, form: Form) -> Download:
    return protocols.protocol_file(context, [protocols.stored_protocol(context, game)], form)


@action(changes=True)
def correct(
    desk: Desk,
    context: Context,
    game: str,
    roles: Deal | None,
    deck: int | None,
    names: dict[int, str],
    bonuses: dict[int, str],
    don_checks: dict[int, int],
    sheriff_checks: dict[int, int],
    fines: dict[int, str] | None = None,
    place: tuple[int | None, int | None] = (None, None),
) -> None:
    points = {seat: number(text.strip() or "0") for seat, text in bonuses.items()}
    taken = {seat: -abs(number(text.strip() or "0")) for seat, text in (fines or {}).items()}
    corrections = Corrections(roles, deck, names, don_checks, sheriff_checks, points, taken, *place)
    correct_during(desk.loop, context, find_stored_game(game), corrections)


@action(changes=True)
def go_back_into(desk: Desk, game: str) -> None:
    desk.sound.switch_on().result()
    resume_evening(desk.loop, find_stored_game(game))


@action()
def standings(context: Context, season: Season) -> object:
    table = rating.season_rating(context, season)
    wording = Wording(context.language)
    sheet = in_words(rating_sheet(table, wording), wording)
    return {"sheet": sheet, "warnings": list(rating_warnings(table, wording))}


@action()
def rating_file(context: Context, season: Season, form: Form) -> Download:
    return rating.rating_file(context, rating.season_rating(context, season), form)


@action(changes=True)
def import_games(context: Context, name: str, content: Base64Bytes) -> None:
    report = transfer.import_games(context, [transfer.Brought(Path(name), content)])
    if report.has_errors and not (report.added or report.updated):
        problem = next(each for each in report.left_out if isinstance(each, HostError))
        raise HostError("desk.nothing_added", problem=problem)
    context.tell(Notice("games.imported", added=report.added, updated=report.updated))
    for message in report.left_out:
        context.tell(message)
