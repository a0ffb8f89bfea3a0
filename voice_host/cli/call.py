"""voice-host call"""

from pathlib import Path

import click

from voice_host.app import voice
from voice_host.app.context import Context
from voice_host.audio.samples import SPEAKING_RATE
from voice_host.audio.sound_files import write_sound
from voice_host.cli.common import PATH, command


@command
@click.option("--out", type=PATH, help="Write a WAV file instead of playing.")
def call(context: Context, out: Path | None) -> None:
    track = voice.call(context)
    if out:
        write_sound(out, track, SPEAKING_RATE)
    else:
        voice.play(context, track)
