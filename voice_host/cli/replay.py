"""voice-host replay"""

from pathlib import Path

import click

from voice_host.app.context import Context
from voice_host.app.scripts import run_script
from voice_host.cli.common import PATH, command, json_option
from voice_host.conductor.rehearsal import Rehearsal
from voice_host.conductor.setup import KnownDeck
from voice_host.config.own_phrases import load_lexicon, load_narrator
from voice_host.messages.events import Event, Ready, Said
from voice_host.messages.outputs import Call, Output, Say
from voice_host.terminal.streams import JsonLines, Transcript


@command
@click.argument("script", type=PATH)
@json_option
def replay(context: Context, script: Path, *, as_json: bool) -> None:
    audience = JsonLines(context.language) if as_json else Transcript(context.language)
    narrator = load_narrator(context.settings)
    wordings = load_lexicon(context.settings).wordings

    def watch(now: float, output: Output) -> None:
        if isinstance(output, Say):
            seconds = sum(line.seconds for line in output.lines if isinstance(line, Call))
            output = Said(narrator.text(output.lines), seconds)
        if isinstance(output, Event):
            audience.event(now, output)

    watch(0.0, Ready())
    rehearsal = Rehearsal(context.settings.setup(), _find_deck, watch)
    run_script(script, context.language, rehearsal, narrator, wordings)


def _find_deck(number: int) -> KnownDeck | None:
    # Importing the stores takes a third of a replay, and most scripts name no deck.
    from voice_host.runtime.known_decks import known_deck

    return known_deck(number)
