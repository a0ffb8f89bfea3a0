"""voice-host call"""

from contextlib import ExitStack
from pathlib import Path

import click

from voice_host.audio.devices import play_through
from voice_host.audio.samples import SPEAKING_RATE
from voice_host.audio.sound_files import write_sound
from voice_host.cli.common import PATH, App, command
from voice_host.cli.equipment import open_library
from voice_host.config.loading import load_narrator
from voice_host.synthesis.call import call_track


@command
@click.option("--out", type=PATH, help="Write a WAV file instead of playing.")
def call(app: App, out: Path | None) -> None:
    narrator = load_narrator(app.settings)
    with ExitStack() as stack:
        library = open_library(app, narrator, narrator.call(), stack)
        numbers = [library.sound(phrase) for phrase in narrator.call()]
    track = call_track(numbers, app.settings.timers.call_beat) * app.settings.speech.volume
    if out:
        write_sound(out, track, SPEAKING_RATE)
    else:
        play_through(app.settings.speech.device, track)
