"""voice-host replay"""

from pathlib import Path

import click

from voice_host.cli.common import PATH, App, command, json_option
from voice_host.conductor.rehearsal import Rehearsal
from voice_host.config.loading import load_narrator
from voice_host.config.scripts import run_script
from voice_host.messages.outputs import Call, Event, Output, Say
from voice_host.runtime.evening import known_deck
from voice_host.screen.streams import Dialogue, JsonLines


@command
@click.argument("script", type=PATH)
@json_option
def replay(app: App, script: Path, *, as_json: bool) -> None:
    audience = JsonLines(app.language) if as_json else Dialogue(app.language)
    narrator = load_narrator(app.settings)

    def watch(now: float, output: Output) -> None:
        if isinstance(output, Say):
            seconds = sum(line.seconds for line in output.lines if isinstance(line, Call))
            output = Event("said", {"text": narrator.text(output.lines), "seconds": seconds})
        if isinstance(output, Event):
            audience.event({"t": round(now, 2), "event": output.name, **output.fields})

    watch(0.0, Event("ready", {}))
    run_script(script, app.language, Rehearsal(app.settings.setup(), known_deck, watch), narrator)
