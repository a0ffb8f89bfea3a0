"""voice-host play"""

import sys
from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from voice_host.app.context import Context
from voice_host.app.opening import bring_back_unsaved
from voice_host.app.schedules import doubts_about, read_schedule
from voice_host.app.tournament import Place
from voice_host.cli.club_options import names_from
from voice_host.cli.common import PATH, command, engine_option, json_option
from voice_host.config.settings import Screen
from voice_host.evening.changes import TakeList
from voice_host.journal.folder import find_game
from voice_host.terminal.playing import play_in_terminal


@command
@click.option("--resume", is_flag=True, help="Go back to where the last evening stopped.")
@click.option("--game", metavar="GAME", help="Resume this game instead: its number, name or file.")
@click.option(
    "--text", is_flag=True, help="Use no sound device or model; exit at the end of input."
)
@click.option("--audio-in", type=PATH, help="Listen to this recording instead of the microphone.")
@click.option(
    "--audio-out", type=PATH, help="Write the narration to this WAV file instead of the speaker."
)
@click.option(
    "--earpiece-out", type=PATH, help="Write what the host's earpiece would play to this WAV file."
)
@click.option(
    "--push-to-talk", is_flag=True, help="Ignore the wake word: a key opens the microphone."
)
@click.option("--close-mic", is_flag=True, help="The host wears a headset or a lapel microphone.")
@click.option("--any-voice", is_flag=True, help="Obey every voice, not only the host's.")
@click.option("--players", type=PATH, help="From 10 to 60 names: a text, CSV or .xlsx file.")
@click.option("--shuffle-seats", is_flag=True, help="Draw the seating for each game.")
@click.option("--schedule", type=PATH, help="Seat each game from this tournament's workbook.")
@click.option("--table", type=click.IntRange(1), metavar="T", help="This laptop's table in it.")
@click.option(
    "--round", "first_round", type=click.IntRange(1), metavar="R", help="Begin with this round."
)
@click.option("--screen", is_flag=True, help="Serve the table page and the remote.")
@click.option(
    "--lan", is_flag=True, help="Serve them to the local network, not just this computer."
)
@click.option("--port", type=click.IntRange(0, 65535), help="The port to try first.")
@click.option("--address", metavar="HOST", help="As --lan, with this address in the pairing code.")
@engine_option
@json_option
def play(
    context: Context,
    *,
    game: str | None,
    push_to_talk: bool,
    close_mic: bool,
    any_voice: bool,
    players: Path | None,
    shuffle_seats: bool,
    schedule: Path | None,
    table: int | None,
    first_round: int | None,
    port: int | None,
    address: str | None,
    **as_given: Any,
) -> None:
    if shuffle_seats and not players:
        raise click.UsageError(context.texts("usage.shuffle_needs_players"))
    if (schedule and players) or ((table or first_round) and not schedule):
        raise click.UsageError(context.texts(f"usage.{'two_lists' if schedule else 'no_schedule'}"))
    if as_given["text"] and as_given["audio_in"]:
        raise click.UsageError(context.texts("usage.text_has_no_ears"))
    tables, hosts = as_given["audio_out"], as_given["earpiece_out"]
    if tables and hosts and tables.resolve() == hosts.resolve():
        raise click.UsageError(context.texts("earpiece.same_file"))
    screen, listening = context.settings.screen, context.settings.listening
    screen = Screen(screen.port if port is None else port, address or screen.address)
    context = context.with_settings(replace(context.settings, screen=screen)).with_listening(
        push_to_talk=push_to_talk or listening.push_to_talk,
        close_mic=close_mic or listening.close_mic,
        any_voice=any_voice or listening.any_voice,
    )
    as_given["lan"] |= bool(address)
    listed = TakeList(names_from(context, players), shuffle_seats) if players else None
    place = Place(read_schedule(schedule), table, first_round) if schedule else None
    for doubt in doubts_about(place.schedule) if place else ():
        context.tell(doubt)
    bring_back_unsaved(context)
    if not play_in_terminal(context, find_game(game) if game else None, listed, place, **as_given):
        sys.exit(1)
