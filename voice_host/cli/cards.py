"""voice-host cards"""

from pathlib import Path

import click

from voice_host.cli.common import PATH, App, command, paper_option, require_free
from voice_host.errors import HostError
from voice_host.files.writing import whole_file
from voice_host.paper.cards import write_cards
from voice_host.paper.decks import DeckStore, read_decks, write_decks

_MOST_GAMES = 500


@command
@click.option(
    "--games", type=int, help=f"How many decks to deal, from 1 to {_MOST_GAMES}.  [default: 1]"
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
@click.option("--list", "show_list", is_flag=True, help="Show which decks have been played.")
@click.option(
    "--export", "export_to", type=PATH, help="Save all decks to a file, for another computer."
)
@click.option("--import", "import_from", type=PATH, help="Add the decks from such a file.")
@click.option("--force", is_flag=True, help="Overwrite an existing file.")
def cards(
    app: App,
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
    if games is not None and not 1 <= games <= _MOST_GAMES:
        raise click.UsageError(app.texts("usage.games", most=_MOST_GAMES))
    if reprint and (games or first):
        raise click.UsageError(app.texts("usage.reprint_or_deal"))
    if not out and (games or reprint or not (show_list or export_to or import_from)):
        raise click.UsageError(app.texts("usage.no_pdf"))
    for path in filter(None, (out, export_to)):
        require_free(path, force=force)

    store = DeckStore()
    if import_from:
        app.say("decks.imported", count=store.take_in(read_decks(import_from)))
    if out:
        # Opened first, so that a path which cannot be written uses up no numbers.
        with whole_file(out, private=True) as file:
            decks = [store.get(n) for n in reprint] or store.deal(games or 1, app.language, first)
            write_cards(file, decks, paper, app.language if host_sheet else None)
        numbers = ", ".join(map(str, reprint)) or "\u2013".join(
            dict.fromkeys(str(decks[n].number) for n in (0, -1))
        )
        app.say("decks.printed", numbers=numbers, path=out)
    if export_to:
        write_decks(export_to, [store.get(number) for number in store.numbers()])
        app.say("decks.exported", count=len(store.numbers()), path=export_to)
    if show_list:
        _list(app, store)


def _list(app: App, store: DeckStore) -> None:
    for number in store.numbers():
        try:
            deck = store.get(number)
            app.say(
                "decks.played" if deck.played else "decks.unused",
                number=number,
                created=deck.created,
            )
        except HostError as problem:
            app.tell(problem)
    if not store.numbers():
        app.say("decks.none")
