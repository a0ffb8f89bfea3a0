"""voice-host demo"""

from pathlib import Path

import click

from voice_host.app.context import Context
from voice_host.app.demo import play_demo
from voice_host.cli.common import PATH, command, engine_option, json_option
from voice_host.files.folders import cache_folder
from voice_host.terminal.streams import JsonLines, Transcript


@command
@click.option(
    "--audio-out", type=PATH, help="Where to save the narration; by default in the cache folder."
)
@engine_option
@json_option
def demo(context: Context, audio_out: Path | None, *, as_json: bool) -> None:
    if audio_out is None:
        audio_out = cache_folder() / "demo.wav"
        audio_out.parent.mkdir(parents=True, exist_ok=True)
    transcript = Transcript(context.language)
    if as_json:
        play_demo(context, JsonLines(context.language), lambda *_: None, audio_out)
    else:
        play_demo(context, transcript, transcript.line, audio_out)
