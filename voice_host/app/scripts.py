"""A game written down as typed commands."""

import re
from collections.abc import Iterator
from pathlib import Path

from voice_host.conductor.lines import refusal
from voice_host.conductor.rehearsal import Rehearsal
from voice_host.engine.state import IllegalMoveError
from voice_host.errors import HostError, at_line
from voice_host.files.reading import KILOBYTE, read_text
from voice_host.messages.commands import Command
from voice_host.phrases.language import in_any_language, languages
from voice_host.phrases.lexicon import Wordings, plain
from voice_host.phrases.narrator import Narrator
from voice_host.phrases.parser import parser

SIZE_LIMIT = 1024 * KILOBYTE


def run_script(
    path: Path, language: str, rehearsal: Rehearsal, narrator: Narrator, wordings: Wordings = ()
) -> None:
    for line, command in _commands(path, language, wordings):
        try:
            rehearsal.enter(command)
        except IllegalMoveError as error:
            reason = narrator.text([refusal(error)])
            raise at_line(path, line, HostError("script.refused", reason=reason)) from None
    rehearsal.run_out()


def _commands(path: Path, language: str, wordings: Wordings) -> Iterator[tuple[int, Command]]:
    """One a line, or several with semicolons between. A line is never quoted: it may be secret."""
    parse = parser(language, wordings).parse
    may_be_heading = True
    for number, line in enumerate(read_text(path, SIZE_LIMIT).split("\n"), 1):
        line = re.sub(r'(^[\s";,]*|\s)#(?!\d).*|^\s*#.*', "", line)
        if not plain(line).strip():
            continue
        pieces = [piece for piece in line.split(";") if plain(piece).strip()]
        commands = [parse(piece) for piece in pieces]
        if not all(command and not command.lacks_seat for command in commands):
            commands = [parse(line)]  # A spreadsheet's cells: «фол;3».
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
