"""voice-host correct"""

from collections.abc import Iterable
from pathlib import Path

import click

from voice_host.app.context import Context
from voice_host.app.corrections import Corrections, correct_game
from voice_host.cli.club_options import ten_names
from voice_host.cli.common import command, players_option, say
from voice_host.engine.roles import SEATS, Deal
from voice_host.journal.folder import find_game

_SEAT = click.IntRange(SEATS[0], SEATS[-1])
_NIGHT_AND_SEAT = (click.IntRange(1), _SEAT)


def _points(text: str) -> float:
    return float(text.replace(",", ".").replace("\u2212", "-"))


def _summed(entries: Iterable[tuple[int, float]]) -> dict[int, float]:
    sums: dict[int, float] = {}
    for seat, points in entries:
        sums[seat] = sums.get(seat, 0) + points
    return sums


@command
@click.argument("game")
@click.option(
    "--roles", type=_SEAT, nargs=4, metavar="DON MAFIA MAFIA SHERIFF", help="Their four seats."
)
@click.option("--deck", type=click.IntRange(1), metavar="N", help="Take the roles from this deck.")
@click.option("--name", "names", type=(_SEAT, str), multiple=True, metavar="SEAT NAME")
@players_option
@click.option("--don-check", type=_NIGHT_AND_SEAT, multiple=True, metavar="NIGHT SEAT")
@click.option("--sheriff-check", type=_NIGHT_AND_SEAT, multiple=True, metavar="NIGHT SEAT")
@click.option(
    "--bonus",
    type=(_SEAT, _points),
    multiple=True,
    metavar="SEAT POINTS",
    help="In place of that seat's extra points; repeat it for an award and penalties.",
)
@click.option(
    "--round",
    "its_round",
    type=click.IntRange(0),
    metavar="R",
    help="Its round in its tournament; 0 strikes it from the standings.",
)
@click.option("--table", type=click.IntRange(1), metavar="T", help="Its table in its tournament.")
def correct(
    context: Context,
    game: str,
    *,
    roles: tuple[int, int, int, int] | None,
    deck: int | None,
    names: tuple[tuple[int, str], ...],
    players: Path | None,
    don_check: tuple[tuple[int, int], ...],
    sheriff_check: tuple[tuple[int, int], ...],
    bonus: tuple[tuple[int, float], ...],
    its_round: int | None,
    table: int | None,
) -> None:
    """Correct a finished GAME, given by its number, name or file. Options may be repeated."""
    if roles and deck:
        raise click.UsageError(context.texts("usage.roles_or_deck"))
    listed = dict(enumerate(ten_names(context, players), 1)) if players else {}
    corrections = Corrections(
        roles=Deal(*roles) if roles else None,
        deck=deck,
        names=listed | dict(names),
        don_checks=dict(don_check),
        sheriff_checks=dict(sheriff_check),
        bonuses=_summed((seat, points) for seat, points in bonus if not points < 0),
        fines=_summed((seat, points) for seat, points in bonus if points < 0),
        round=its_round,
        table=table,
    )
    if corrections == Corrections():
        raise click.UsageError(context.texts("usage.nothing_to_correct"))
    say(context, "correct.done", name=correct_game(context, find_game(game), corrections))
