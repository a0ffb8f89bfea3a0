"""voice-host practice"""

import json
import sys
from collections import Counter
from contextlib import ExitStack
from datetime import datetime
from functools import partial
from pathlib import Path

import click

from voice_host.audio.devices import driver_chatter_hidden
from voice_host.audio.samples import HEARING_RATE, Samples
from voice_host.audio.sound_files import write_sound
from voice_host.cli.common import App, command, engine_option
from voice_host.cli.equipment import open_recognizer
from voice_host.config.editing import set_engine
from voice_host.config.loading import wake_word
from voice_host.files.folders import data_folder
from voice_host.files.writing import make_private_folder
from voice_host.messages.commands import Command
from voice_host.phrases.language import Texts, phrase_file
from voice_host.phrases.parser import parser
from voice_host.recognizers.choice import choose, installed_engines
from voice_host.recognizers.protocol import Recognizer
from voice_host.recognizers.recordings import hear_blocks, in_blocks
from voice_host.runtime.takes import advice, levels, record, typical
from voice_host.screen.streams import spoken_form

_LONGEST_TAKE = 9


@command
@click.option(
    "--count", type=click.IntRange(1), default=20, show_default=True, help="How many commands."
)
@click.option(
    "--keep", is_flag=True, help="Keep the recordings, as a labelled set for the benchmark."
)
@engine_option
def practice(app: App, count: int, *, keep: bool) -> None:
    device = app.settings.listening.device
    prompts = phrase_file(app.language, "demo")["practice"][:count]
    folder = data_folder() / "practice" / f"{datetime.now():%Y-%m-%d_%H%M%S}"
    scores: Counter[str] = Counter()
    heard_levels = []
    with ExitStack() as stack:
        stack.enter_context(driver_chatter_hidden())
        record(device, 0.1)  # A missing microphone is reported before any download.
        in_use = choose(app.settings.listening.engine, app.language, app.tell)
        recognizers = {
            each.engine: open_recognizer(app, stack, each)
            for each in installed_engines(app.language)
        }
        for recognizer in recognizers.values():
            recognizer.start()
        app.say("practice.intro")
        for number, prompt in enumerate(prompts, 1):
            text, meant = (
                f"{wake_word(app.settings).capitalize()}, {prompt}",
                parser(app.language).parse(prompt),
            )
            invite = partial(
                app.say, "practice.prompt", number=number, total=len(prompts), text=text
            )
            take = record(device, _LONGEST_TAKE, until_pause=True, started=invite)
            heard_levels.append(levels(take))
            for engine, each in recognizers.items():
                scores[engine] += _mark(app, engine, each, take, meant)
            if keep and meant:
                _keep(folder / f"{number:02}.wav", take, text, meant, app.language)

    level = typical(heard_levels)
    app.say("practice.levels", voice=round(level.voice), background=round(level.background))
    app.say(f"practice.{advice(level)}")
    for engine in recognizers:
        app.say("practice.score", engine=engine, right=scores[engine], total=len(prompts))
    if keep:
        app.say("practice.kept", folder=folder)
    best = max(recognizers, key=lambda engine: (scores[engine], engine == in_use.engine))
    if best != in_use.engine:
        _offer(app, best)


def _mark(
    app: App, engine: str, recognizer: Recognizer, take: Samples, meant: Command | None
) -> bool:
    heard = [each.command for each in hear_blocks(recognizer, in_blocks(take))]
    screen = Texts(app.language, "screen")
    words = [
        spoken_form(screen, each.name, each.args)
        if each and not each.lacks_seat
        else app.texts("practice.unsure")
        for each in heard
    ]
    shown = "; ".join(words) or app.texts("practice.nothing")
    right = heard == [meant]
    print(
        f"    {'✓' if right else '✗'} {engine}: {shown}",
        flush=True,
    )
    return right


def _keep(path: Path, take: Samples, text: str, meant: Command, language: str) -> None:
    make_private_folder(path.parent)
    write_sound(path, take, HEARING_RATE, private=True)
    label = {"version": 1, "file": path.name, "language": language, "text": text}
    with (path.parent / "manifest.jsonl").open("a", encoding="utf-8") as manifest:
        print(
            json.dumps(label | {"command": meant.name, "args": meant.args}, ensure_ascii=False),
            file=manifest,
        )


def _offer(app: App, engine: str) -> None:
    app.say("practice.offer", engine=engine)
    answer = sys.stdin.readline().strip()
    if answer.lower() in ("y", "yes") or parser(app.language).parse(answer) == Command("yes"):
        set_engine(app.config_path, engine)
        app.say("practice.saved", engine=engine, path=app.config_path)
