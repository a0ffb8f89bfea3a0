"""voice-host demo"""

from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path

import click

from voice_host.app.context import Context
from voice_host.app.equipping import VenueBuilder
from voice_host.cli.common import PATH, command, engine_option, json_option
from voice_host.conductor.setup import Setup
from voice_host.errors import Notice
from voice_host.files.folders import cache_folder
from voice_host.messages.signals import Typed
from voice_host.phrases.language import phrase_file
from voice_host.phrases.parser import parser
from voice_host.runtime.demo_host import TIMERS, DemoHost
from voice_host.runtime.evening import Evening
from voice_host.runtime.loop import Session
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
    # The recordings say the usual wake word, whatever the host has chosen.
    listening = replace(
        context.settings.listening, wake_word=None, close_mic=False, push_to_talk=False
    )
    context = context.with_settings(replace(context.settings, listening=listening))
    transcript = Transcript(context.language)
    host = DemoHost(context.language, (lambda *_: None) if as_json else transcript.line)
    evening = Evening(Setup(timers=TIMERS), context.language, context.tell, keep=False)
    with ExitStack() as stack:
        builder = VenueBuilder(context, stack, audio_out)
        equipment = builder.recorded(host.sound())
        context.tell(Notice("demo.begins"))
        builder.inbox.put(Typed(phrase_file(context.language, "demo")["roles"]))
        audience = JsonLines(context.language) if as_json else transcript
        Session(
            evening, equipment, [audience, host], parser(context.language), context.language
        ).run()
    context.tell(Notice("demo.saved", path=audio_out.resolve()))
