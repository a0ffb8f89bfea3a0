"""voice-host voices"""

from pathlib import Path

import click

from voice_host.app import voice
from voice_host.app.context import Context
from voice_host.audio.samples import SPEAKING_RATE
from voice_host.audio.sound_files import write_sound
from voice_host.cli.common import PATH, command, say
from voice_host.config.own_phrases import load_narrator
from voice_host.errors import telling
from voice_host.jobs import Job


@command
@click.argument("name", metavar="[VOICE]", required=False)
@click.option("--piper", is_flag=True, help="Install Piper's neural voice, and use it from now on.")
@click.option("--out", type=PATH, help="Write the sample to a WAV file instead of playing it.")
@click.option(
    "--phrases", is_flag=True, help="List every phrase instead, by the name of its recording."
)
def voices(
    context: Context, name: str | None, out: Path | None, *, piper: bool, phrases: bool
) -> None:
    """List the voices, and play a sample of VOICE or of the one in use."""
    if phrases:
        for phrase in load_narrator(context.settings).repertoire():
            print(f"{phrase.name}\t{phrase.text}")
        return
    if piper:
        context = voice.switch_to_piper(context, Job(context.tell))
    for each in voice.voices(context):
        print(f"{each.engine:8}{each.name}", flush=True)
    say(context, "voice.piper_chosen" if piper else "voice.how_to_choose", path=context.config_path)
    sample = voice.sample(voice.trying_voice(context, name) if name else context)
    say(context, "voice.sample", name=sample.voice.name)
    if out:
        write_sound(out, sample.sound, SPEAKING_RATE)
        return
    with telling(context.tell):  # The list is still of use.
        voice.play(context, sample.sound)
