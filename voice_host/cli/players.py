"""voice-host players"""

from dataclasses import asdict
from pathlib import Path

import click

from voice_host.app.context import Context
from voice_host.app.players import club_players, merge_players, near_matches, separate_player
from voice_host.cli.club_options import names_from
from voice_host.cli.common import PATH, command, json_option, say
from voice_host.errors import Notice
from voice_host.terminal.streams import print_json


@command
@click.argument("file", type=PATH, required=False)
@click.option("--merge", nargs=2, metavar="NAME INTO", help="Count NAME's games as INTO's.")
@click.option("--separate", metavar="NAME", help="Take the merging of NAME back.")
@json_option
def players(
    context: Context,
    file: Path | None,
    *,
    merge: tuple[str, str] | None,
    separate: str | None,
    as_json: bool,
) -> None:
    """List the club's players, merge two names, or show how the list in FILE is read."""
    if sum(map(bool, (file, merge, separate))) > 1 or (as_json and (merge or separate)):
        raise click.UsageError(context.texts("usage.one_task"))
    if merge:
        merge_players(context, *merge)
        say(context, "players.merged", name=merge[0], into=merge[1])
    elif separate:
        separate_player(separate)
        say(context, "players.separated", name=separate)
    elif file:
        _show_list(context, file, as_json=as_json)
    else:
        _show_club(context, as_json=as_json)


def _show_list(context: Context, file: Path, *, as_json: bool) -> None:
    names = names_from(context, file)
    if as_json:
        print_json({"names": names})
    else:
        print("\n".join(f"{number:>2}. {name}" for number, name in enumerate(names, 1)))
    for match in near_matches(context, names):
        context.tell(Notice("players.alike", name=match.name, known=match.known))


def _show_club(context: Context, *, as_json: bool) -> None:
    everyone = club_players(context)
    for player in everyone:
        if as_json:
            print_json(asdict(player))
        else:
            name = " = ".join((player.name, *player.merged))
            say(context, "players.line", name=name, games=player.games)
    if not everyone and not as_json:
        say(context, "players.none")
    games = {player.name: player.games for player in everyone}
    for player in everyone:
        for other in player.alike:
            if (player.games, player.name) < (games[other], other):
                context.tell(Notice("players.alike", name=player.name, known=other))
