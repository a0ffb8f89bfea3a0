"""Options that the commands about players and games share."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import date, datetime
from pathlib import Path

import click

from voice_host.app.context import Context
from voice_host.app.downloads import FORMS, Form
from voice_host.cli.common import require_free
from voice_host.club.lists.reading import read_players
from voice_host.engine.roles import SEATS
from voice_host.errors import HostError, Notice

_MOST_LINES_NAMED = 20
_DAY_FORMATS = ("%Y-%m-%d", "%d.%m.%Y", "%d.%m.%y")

from_option = click.option(
    "--from", "first_day", metavar="DATE", help="The first day: 2026-09-01 or 01.09.2026."
)
to_option = click.option("--to", "last_day", metavar="DATE", help="The last day.")


def day_in(context: Context, typed: str | None) -> date | None:
    if typed is None:
        return None
    for form in _DAY_FORMATS:
        with suppress(ValueError):
            return datetime.strptime(typed, form).date()
    raise click.UsageError(context.texts("usage.date", typed=typed))


def form_of(context: Context, out: Path, forms: Sequence[Form] = FORMS, *, force: bool) -> Form:
    for form in forms:
        if out.suffix.lower() == f".{form}":
            require_free(out, force=force)
            return form
    endings = ", ".join(f".{form}" for form in forms[:-1])
    raise click.UsageError(context.texts("usage.endings", endings=endings, last=f".{forms[-1]}"))


def names_from(context: Context, path: Path) -> tuple[str, ...]:
    """The host is told which lines were taken for no player."""
    listed = read_players(path)
    if listed.skipped:
        named = [f"{row.line}: {row.text[:40]}" for row in listed.skipped[:_MOST_LINES_NAMED]]
        lines = "; ".join(named + ["…"] * (len(listed.skipped) > len(named)))
        context.tell(Notice("players.skipped", lines=lines))
    return listed.names


def ten_names(context: Context, path: Path) -> tuple[str, ...]:
    names = names_from(context, path)
    if len(names) != len(SEATS):
        raise HostError("players.not_ten", path=path, count=len(names))
    return names
