"""voice-host cards"""

import sys
from collections.abc import Sequence
from pathlib import Path

import click

from voice_host.app.cards import (
    MOST_DECKS_AT_ONCE,
    cards_file,
    deal_decks,
    export_decks,
    import_decks_from,
    in_ranges,
    list_decks,
)
from voice_host.app.context import Context
from voice_host.cli.common import PATH, command, force_option, paper_option, require_free, say
from voice_host.errors import HostError, Notice
from voice_host.files.writing import whole_file, write_whole


@command
@click.option(
    "--games",
    type=int,
    help=f"How many decks to deal, from 1 to {MOST_DECKS_AT_ONCE}.  [default: 1]",
)
@click.option("-o", "--out", type=PATH, help="The PDF to write.")
@paper_option
@click.option("--host-sheet", is_flag=True, help="Add a last page with the voice commands.")
@click.option("--first", type=click.IntRange(1), help="Number the new decks from here.")
@click.option(
    "--reprint",
    type=int,
    multiple=True,
    metavar="N",
    help="Print stored deck N again; may be repeated.",
)
@click.option(
    "--list", "show_list", is_flag=True, help="Show which decks are fresh, and which seen."
)
@click.option(
    "--export", "export_to", type=PATH, help="Save all decks to a file, for another computer."
)
@click.option("--import", "import_from", type=PATH, help="Add the decks from such a file.")
@force_option
def cards(
    context: Context,
    *,
    games: int | None,
    out: Path | None,
    paper: str,
    host_sheet: bool,
    first: int | None,
    reprint: tuple[int, ...],
    show_list: bool,
    export_to: Path | None,
    import_from: Path | None,
    force: bool,
) -> None:
    if games is not None and not 1 <= games <= MOST_DECKS_AT_ONCE:
        raise click.UsageError(context.texts("usage.games", most=MOST_DECKS_AT_ONCE))
    if reprint and (games or first):
        raise click.UsageError(context.texts("usage.reprint_or_deal"))
    if not out and (
        games or reprint or first or host_sheet or not (show_list or export_to or import_from)
    ):
        raise click.UsageError(context.texts("usage.no_pdf"))
    for path in filter(None, (out, export_to)):
        require_free(path, force=force)

    imported = import_decks_from(context, import_from) if import_from else None
    if imported:
        say(context, "decks.imported", count=len(imported.added))
    if out:
        numbers: Sequence[int] = reprint
        try:
            # Opened first, so that a path which cannot be written uses up no numbers.
            with whole_file(out, private=True) as file:
                numbers = numbers or deal_decks(context, games or 1, first)
                file.write(cards_file(context, numbers, paper, host_sheet=host_sheet).content)
        except HostError:
            if numbers and not reprint:
                flags = " ".join(f"--reprint {number}" for number in numbers)
                context.tell(Notice("decks.not_printed", flags=flags))
            raise
        say(context, "decks.printed", numbers=in_ranges(numbers), path=out)
    if export_to:
        export, count = export_decks(context)
        write_whole(export_to, export.content, private=True)
        say(context, "decks.exported", count=count, path=export_to)
    if show_list:
        _list(context)
    if imported and imported.clashing:
        context.tell(Notice("decks.own_range"))
        sys.exit(1)


def _list(context: Context) -> None:
    decks = list_decks(context)
    for deck in decks:
        key = "decks.seen" if deck.played else "decks.fresh"
        say(context, key, number=deck.number, created=deck.created)
    if not decks:
        say(context, "decks.none")
