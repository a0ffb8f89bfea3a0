"""voice-host voices"""

from contextlib import ExitStack, closing
from dataclasses import replace
from pathlib import Path

import click

from voice_host.audio.devices import play_through
from voice_host.audio.samples import SPEAKING_RATE
from voice_host.audio.sound_files import write_sound
from voice_host.cli.common import PATH, App, command
from voice_host.cli.equipment import spoken_sample
from voice_host.config.loading import load_narrator
from voice_host.errors import HostError
from voice_host.synthesis.choice import SynthesizerProcess, has_piper, looks_like_piper


@command
@click.argument("voice", required=False)
@click.option("--out", type=PATH, help="Write the sample to a WAV file instead of playing it.")
@click.option(
    "--phrases", is_flag=True, help="List every phrase instead, by the name of its recording."
)
def voices(app: App, voice: str | None, out: Path | None, *, phrases: bool) -> None:
    """List the voices, and play a sample of VOICE or of the one in use."""
    if phrases:
        for phrase in load_narrator(app.settings).repertoire():
            print(f"{phrase.name}\t{phrase.text}")
        return
    for engine in ("system", "piper") if has_piper() else ("system",):
        with closing(SynthesizerProcess(engine, app.language)) as synthesizer:
            try:
                for each in synthesizer.voices():
                    print(f"{engine:8}{each.name}", flush=True)
            except HostError as problem:
                app.tell(problem)
    app.say("voice.how_to_choose")
    if voice:
        speech = replace(
            app.settings.speech,
            voice=voice,
            engine="piper" if looks_like_piper(voice) else "system",
        )
        app.settings = replace(app.settings, speech=speech)
    with ExitStack() as stack:
        name, sample = spoken_sample(app, stack)
    app.say("voice.sample", name=name)
    if out:
        write_sound(out, sample, SPEAKING_RATE)
        return
    try:
        play_through(app.settings.speech.device, sample)
    except HostError as problem:
        app.tell(problem)  # The list is still of use.
