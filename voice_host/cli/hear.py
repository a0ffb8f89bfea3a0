"""voice-host hear"""

import sys
from contextlib import ExitStack
from pathlib import Path

import click

from voice_host.child import CrashError
from voice_host.cli.common import App, command, engine_option, json_option
from voice_host.cli.equipment import open_recognizer
from voice_host.errors import HostError
from voice_host.messages.commands import Question
from voice_host.phrases.language import Texts
from voice_host.recognizers.protocol import Heard
from voice_host.recognizers.recordings import hear_file
from voice_host.screen.streams import print_json, spoken_form

_QUESTIONS: dict[str, Question | None] = {"command": None, "seat": "seat", "count": "count"}


@command
@click.argument("files", nargs=-1, required=True)
@click.option(
    "--expect",
    type=click.Choice(list(_QUESTIONS)),
    default="command",
    help="Listen as after such a question.",
)
@engine_option
@json_option
def hear(app: App, files: tuple[str, ...], expect: str, *, as_json: bool) -> None:
    failed = False
    with ExitStack() as stack:
        recognizer = open_recognizer(app, stack)
        recognizer.start()
        for file in files:
            try:
                for heard in hear_file(recognizer, Path(file), _QUESTIONS[expect]):
                    _print(app, file, heard, as_json=as_json)
            except (HostError, CrashError) as error:
                app.tell(
                    error
                    if isinstance(error, HostError)
                    else HostError("live.recognizer_restarted")
                )
                failed = True
    sys.exit(int(failed))


def _print(app: App, file: str, heard: Heard, *, as_json: bool) -> None:
    sure = heard.command if heard.command and not heard.command.lacks_seat else None
    name, args = (sure.name, sure.args) if sure else ("unsure", {})
    if as_json:
        print_json({"file": file, "at": round(heard.end, 2), "command": name, "args": args})
    else:
        words = (
            spoken_form(Texts(app.language, "screen"), name, args)
            if sure
            else app.texts("practice.unsure")
        )
        print(f"{file}  {heard.end:.1f}  {words}", flush=True)
