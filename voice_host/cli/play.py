"""voice-host play"""

import signal
import sys
from contextlib import ExitStack, closing
from dataclasses import replace
from pathlib import Path

import click

from voice_host.app.context import Context
from voice_host.app.equipping import VenueBuilder
from voice_host.app.evening import new_evening, resumed_evening
from voice_host.cli.club_options import names_from
from voice_host.cli.common import PATH, command, engine_option, json_option
from voice_host.cli.screens import open_screens
from voice_host.club.changes import TakeList
from voice_host.config.own_phrases import load_parser
from voice_host.errors import Notice
from voice_host.journal.folder import find_game, stored_games
from voice_host.messages.signals import Quit
from voice_host.runtime.awake import kept_awake
from voice_host.runtime.loop import Session
from voice_host.terminal.keyboard import read_lines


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
    "--push-to-talk", is_flag=True, help="Ignore the wake word: a key opens the microphone."
)
@click.option("--close-mic", is_flag=True, help="The host wears a headset or a lapel microphone.")
@click.option("--players", type=PATH, help="From 10 to 60 names: a text, CSV or .xlsx file.")
@click.option("--shuffle-seats", is_flag=True, help="Draw the seating for each game.")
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
    resume: bool,
    game: str | None,
    text: bool,
    audio_in: Path | None,
    audio_out: Path | None,
    push_to_talk: bool,
    close_mic: bool,
    players: Path | None,
    shuffle_seats: bool,
    screen: bool,
    lan: bool,
    port: int | None,
    address: str | None,
    as_json: bool,
) -> None:
    if shuffle_seats and not players:
        raise click.UsageError(context.texts("usage.shuffle_needs_players"))
    if text and audio_in:
        raise click.UsageError(context.texts("usage.text_has_no_ears"))
    lan = lan or bool(address)
    context = _with_flags(context, address, push_to_talk=push_to_talk, close_mic=close_mic)
    listed = TakeList(names_from(context, players), shuffle_seats) if players else None
    if resume or game:
        evening = resumed_evening(context, find_game(game) if game else None, listed)
    else:
        evening = new_evening(context, listed)
    context = context.preferring(evening.language)
    with closing(evening), ExitStack() as stack:
        builder = VenueBuilder(context, stack, audio_out)
        if text:
            equipment = builder.text_only()
        elif audio_in:
            equipment = builder.recorded(audio_in)
        else:
            equipment = builder.live(evening)
        if builder.is_listening and not audio_in and not stored_games():
            context.tell(Notice("live.try_practice"))

        stack.enter_context(kept_awake())
        port = context.settings.screen.port if port is None else port
        audiences = open_screens(
            context, stack, builder.inbox, port if screen or lan else None, lan=lan, as_json=as_json
        )
        if not (sys.stdin and sys.stdin.isatty()):
            has_other_input = builder.is_listening or ((screen or lan) and not text)
            read_lines(builder.inbox.put, quit_at_end=not has_other_input)
        for stop in (signal.SIGINT, signal.SIGTERM):
            before = signal.signal(
                stop, lambda number, _: builder.inbox.put(Quit(final=number == signal.SIGTERM))
            )
            stack.callback(signal.signal, stop, before)
        Session(
            evening, equipment, audiences, load_parser(context.settings), context.language
        ).run()
    if not evening.is_saved:
        sys.exit(1)
    if evening.conductor.record.is_unfinished:
        context.tell(Notice("live.saved"))


def _with_flags(
    context: Context, address: str | None, *, push_to_talk: bool, close_mic: bool
) -> Context:
    settings = context.settings
    listening = replace(
        settings.listening,
        push_to_talk=push_to_talk or settings.listening.push_to_talk,
        close_mic=close_mic or settings.listening.close_mic,
    )
    screen = replace(settings.screen, address=address or settings.screen.address)
    return context.with_settings(replace(settings, listening=listening, screen=screen))
