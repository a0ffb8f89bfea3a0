"""voice-host play"""

import signal
import sys
from contextlib import ExitStack, closing
from pathlib import Path

import click

from voice_host.cli.common import PATH, App, command, engine_option, json_option, players_option
from voice_host.cli.rigging import Rigging
from voice_host.cli.screens import open_screens
from voice_host.config.players import read_players
from voice_host.errors import HostError
from voice_host.journal.reader import find_game, games_folder, read_game, stored_games
from voice_host.messages.signals import Quit
from voice_host.runtime.awake import kept_awake
from voice_host.runtime.evening import Evening
from voice_host.runtime.keyboard import read_lines
from voice_host.runtime.session import Session


@command
@click.option("--resume", is_flag=True, help="Go back into the last game, paused.")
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
@players_option
@click.option("--shuffle-seats", is_flag=True, help="Draw the seating for each game.")
@click.option("--screen", is_flag=True, help="Serve the table page and the remote.")
@click.option(
    "--lan", is_flag=True, help="Serve them to the local network, not just this computer."
)
@click.option("--port", type=click.IntRange(0, 65535), help="The port to try first.")
@engine_option
@json_option
def play(
    app: App, *, resume: bool, game: str | None, text: bool, audio_in: Path | None,
    audio_out: Path | None, push_to_talk: bool, players: Path | None, shuffle_seats: bool,
    screen: bool, lan: bool, port: int | None, as_json: bool,
) -> None:  # fmt: skip
    if shuffle_seats and not players:
        raise click.UsageError(app.texts("usage.shuffle_needs_players"))
    if text and audio_in:
        raise click.UsageError(app.texts("usage.text_has_no_ears"))
    setup = app.settings.setup(read_players(players) if players else ())
    journal = find_game(game) if game else _last_game() if resume else None
    if journal:
        app.prefer_language(read_game(journal).header.language)
    with ExitStack() as stack:
        evening = stack.enter_context(
            closing(Evening(setup, app.language, app.tell, shuffle=shuffle_seats))
        )
        if journal:
            evening.resume(journal)
        else:
            evening.look_for_unfinished()

        rigging = Rigging(app, stack, audio_out)
        if text:
            rig, narration = rigging.text_only()
        elif audio_in:
            rig, narration = rigging.recorded(audio_in)
        else:
            rig, narration = rigging.live(evening)
        if rigging.is_listening and not audio_in and not stored_games():
            app.tell(HostError("live.try_practice"))

        stack.enter_context(kept_awake())
        port = app.settings.screen.port if port is None else port
        audiences = open_screens(
            app, stack, rigging.inbox, port if screen or lan else None, lan=lan, as_json=as_json
        )
        if not (sys.stdin and sys.stdin.isatty()):
            has_other_input = rigging.is_listening or ((screen or lan) and not text)
            read_lines(rigging.inbox.put, quit_at_end=not has_other_input)
        for stop in (signal.SIGINT, signal.SIGTERM):
            before = signal.signal(stop, lambda *_: rigging.inbox.put(Quit()))
            stack.callback(signal.signal, stop, before)
        by_wake_word = not (push_to_talk or app.settings.listening.push_to_talk)
        Session(evening, rig, narration, audiences, app.language, wake_word=by_wake_word).run()
    if evening.conductor.record.is_unfinished and evening.is_saved:
        app.tell(HostError("live.saved"))


def _last_game() -> Path:
    if games := stored_games():
        return games[-1]
    raise HostError("journal.none", folder=games_folder())
