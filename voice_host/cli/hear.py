"""voice-host hear"""

import sys
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import NamedTuple

import click

from voice_host.app.context import Context
from voice_host.app.scripts import SIZE_LIMIT
from voice_host.cli.club_options import names_from
from voice_host.cli.common import PATH, command, engine_option, json_option
from voice_host.config.own_phrases import load_parser
from voice_host.engine.roles import SEATS
from voice_host.errors import HostError
from voice_host.files.reading import read_text
from voice_host.messages.breath import as_answer, commands_in
from voice_host.messages.commands import Command, Question
from voice_host.phrases.language import Texts
from voice_host.phrases.sayings import spoken_form
from voice_host.terminal.streams import print_json

_QUESTIONS: dict[str, Question | None] = {
    "command": None,
    "seat": "seat",
    "count": "count",
    "confirm": "confirm",
}


class _Finding(NamedTuple):
    file: str
    at: float
    """Seconds into a recording, or a line's number."""
    command: Command | None
    """None where the assistant would ask again."""
    is_remark: bool = False


@command
@click.argument("files", nargs=-1, required=True)
@click.option(
    "--expect",
    type=click.Choice(list(_QUESTIONS)),
    default="command",
    help="Listen as after such a question.",
)
@click.option("--close-mic", is_flag=True, help="The host wears the microphone: no wake word.")
@click.option("--text", is_flag=True, help="The files hold lines of text, each read as if typed.")
@click.option("--host", type=PATH, help="A recording of the host: other voices give no command.")
@click.option("--players", type=PATH, help="A list whose first ten names stand for the seats.")
@engine_option
@json_option
def hear(
    context: Context,
    files: tuple[str, ...],
    expect: str,
    *,
    close_mic: bool,
    text: bool,
    host: Path | None,
    players: Path | None,
    as_json: bool,
) -> None:
    if text and host:
        raise click.UsageError(context.texts("usage.text_has_no_voice"))
    if close_mic:
        context = context.with_listening(close_mic=True)
    failed = False
    names = names_from(context, players)[: len(SEATS)] if players else ()
    find = _read if text else partial(_listen, host=host)
    for finding in find(context, files, _QUESTIONS[expect], names):
        if isinstance(finding, HostError):
            context.tell(finding)
            failed = True
        elif as_json:
            _print_json(finding)
        else:
            _print_words(context, finding)
    sys.exit(int(failed))


def _read(
    context: Context, files: tuple[str, ...], question: Question | None, names: tuple[str, ...]
) -> Iterator[_Finding | HostError]:
    parser = load_parser(context.settings)
    for file in files:
        try:
            lines = read_text(Path(file), SIZE_LIMIT).split("\n")
        except HostError as problem:
            yield problem
            continue
        for number, line in enumerate(lines, 1):
            found = parser.parse_among(names, line)
            for each in commands_in(as_answer(found, question) or found) if line.strip() else ():
                yield _Finding(file, number, each, is_remark=found is None)


def _listen(
    context: Context,
    files: tuple[str, ...],
    question: Question | None,
    names: tuple[str, ...],
    host: Path | None,
) -> Iterator[_Finding | HostError]:
    from voice_host.app.hearing import hear_files  # Slow, and --text needs none of it.

    for file, heard in hear_files(context, files, question, names, host):
        if isinstance(heard, HostError):
            yield heard
        else:
            at = round(heard.end, 2)
            yield from (_Finding(file, at, each) for each in commands_in(heard.command))


def _print_json(finding: _Finding) -> None:
    if not finding.is_remark:
        sure = _complete(finding.command)
        name, args = (sure.name, sure.args) if sure else ("unsure", {})
        print_json({"file": finding.file, "at": finding.at, "command": name, "args": args})


def _print_words(context: Context, finding: _Finding) -> None:
    if sure := _complete(finding.command):
        words = spoken_form(Texts(context.language, "wording"), sure)
    else:
        words = context.texts("hear.nothing" if finding.is_remark else "hear.unsure")
    print(f"{finding.file}  {round(finding.at, 1)}  {words}", flush=True)


def _complete(found: Command | None) -> Command | None:
    return found if found and not found.lacks_seat else None
