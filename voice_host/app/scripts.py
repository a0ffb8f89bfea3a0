"""A game written down as typed commands."""

import re
from collections.abc import Iterator
from pathlib import Path

from voice_host.app.context import Context
from voice_host.conductor.lines import refusal
from voice_host.conductor.record import Record
from voice_host.conductor.rehearsal import Rehearsal, Watch
from voice_host.conductor.setup import KnownDeck
from voice_host.config.own_phrases import load_lexicon, load_narrator
from voice_host.engine.state import IllegalMoveError
from voice_host.errors import HostError, at_line
from voice_host.files.reading import KILOBYTE, read_text
from voice_host.messages.breath import commands_in, is_whole
from voice_host.messages.commands import Command
from voice_host.messages.events import Event, Ready, Said
from voice_host.messages.outputs import Call, Output, Say
from voice_host.messages.view import Audience
from voice_host.phrases.language import in_any_language, languages
from voice_host.phrases.lexicon import Wordings, plain
from voice_host.phrases.parser import parser

SIZE_LIMIT = 1024 * KILOBYTE


def replay_script(context: Context, path: Path, audience: Audience) -> None:
    narrator = load_narrator(context.settings)

    def watch(now: float, output: Output) -> None:
        if isinstance(output, Say):
            seconds = sum(line.seconds for line in output.lines if isinstance(line, Call))
            output = Said(narrator.text(output.lines), seconds)
        if isinstance(output, Event):
            audience.event(now, output)

    run_script(context, path, watch)


def run_script(context: Context, path: Path, watch: Watch = lambda *_: None) -> list[Record]:
    """Its games."""
    wordings = load_lexicon(context.settings).wordings
    watch(0.0, Ready())
    rehearsal = Rehearsal(context.settings.setup(), _find_deck, watch)
    for line, command in _commands(path, context.language, wordings):
        try:
            rehearsal.enter(command)
        except IllegalMoveError as error:
            reason = load_narrator(context.settings).text([refusal(error)])
            raise at_line(path, line, HostError("script.refused", reason=reason)) from None
    rehearsal.run_out()
    return rehearsal.records


def _find_deck(number: int) -> KnownDeck | None:
    # Importing the stores takes a third of a replay, and most scripts name no deck.
    from voice_host.decks.store import known_deck

    return known_deck(number)


def _commands(path: Path, language: str, wordings: Wordings) -> Iterator[tuple[int, Command]]:
    """One a line, or several with semicolons between. A line is never quoted: it may be secret."""
    parse = parser(language, wordings).parse
    may_be_heading = True
    for number, line in enumerate(read_text(path, SIZE_LIMIT).split("\n"), 1):
        line = re.sub(r'(^[\s";,]*|\s)#(?!\d).*|^\s*#.*', "", line)
        if not plain(line).strip():
            continue
        pieces = [piece for piece in line.split(";") if plain(piece).strip()]
        commands = [each for piece in pieces for each in commands_in(parse(piece))]
        if not all(map(is_whole, commands)):
            commands = [*commands_in(parse(line))]  # A spreadsheet's cells: «фол;3».
        if all(commands):
            may_be_heading = False
            yield from ((number, command) for command in commands if command)
        elif not (may_be_heading and _is_heading(line)):
            other = next((code for code in languages() if parser(code).parse(pieces[0])), language)
            key = "script.unknown" if other == language else "script.other_language"
            raise at_line(path, number, HostError(key, language=other))


def _is_heading(line: str) -> bool:
    """Known by its first word, so that a misspelt first command is still reported."""
    return plain(line).split()[0] in in_any_language("commands", "script_titles")
