"""voice-host demo"""

from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path

import click

from voice_host.cli.common import PATH, App, command, engine_option, json_option
from voice_host.cli.rigging import Rigging
from voice_host.conductor.setup import Setup, Timers
from voice_host.errors import HostError
from voice_host.files.folders import cache_folder
from voice_host.messages.signals import Typed
from voice_host.phrases.language import phrase_file
from voice_host.runtime.demo_host import DemoHost
from voice_host.runtime.evening import Evening
from voice_host.runtime.session import Session
from voice_host.screen.streams import Dialogue, JsonLines

_SHORT_NIGHTS = Timers(arrangement=4, sheriff_signal=2, seating=2, check=3, best_move=10)


@command
@click.option(
    "--audio-out", type=PATH, help="Where to save the narration; by default in the cache folder."
)
@engine_option
@json_option
def demo(app: App, audio_out: Path | None, *, as_json: bool) -> None:
    if audio_out is None:
        audio_out = cache_folder() / "demo.wav"
        audio_out.parent.mkdir(parents=True, exist_ok=True)
    # The recordings say the usual wake word, whatever the host has chosen.
    app.settings = replace(app.settings, listening=replace(app.settings.listening, wake_word=None))
    dialogue = Dialogue(app.language)
    host = DemoHost(app.language, (lambda *_: None) if as_json else dialogue.line)
    evening = Evening(Setup(timers=_SHORT_NIGHTS), app.language, app.tell, keep=False)
    with ExitStack() as stack:
        rigging = Rigging(app, stack, audio_out)
        rig, narration = rigging.recorded(host.sound())
        app.tell(HostError("demo.begins"))
        rigging.inbox.put(Typed(phrase_file(app.language, "demo")["roles"]))
        audience = JsonLines(app.language) if as_json else dialogue
        Session(evening, rig, narration, [audience, host], app.language).run()
    app.tell(HostError("demo.saved", path=audio_out.resolve()))
