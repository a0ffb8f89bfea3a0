"""How much of a line being typed may show.

A secret can be mistyped in endless ways: in the wrong layout, in another order or language, with a
slip in its first word. So nothing is recognised as secret. Only what is known to be public shows.
"""

import re
from collections.abc import Iterable

from voice_host.messages.breath import commands_in
from voice_host.messages.commands import COMMANDS, BareSeat, Count
from voice_host.phrases.lexicon import command_name, plain
from voice_host.phrases.parser import Parser
from voice_host.phrases.tokens import lower_case

_HIDDEN = "…"


class Echo:
    def __init__(self, parser: Parser) -> None:
        self._parser = parser
        known = set(plain(parser.words.wake_word).split())
        telling: set[str] = set()
        for key, phrases in parser.words.grammar.commands.items():
            kind = COMMANDS[command_name(key)]
            (telling if kind.secret or kind is BareSeat else known).update(phrases.vocabulary)
        known = set(filter(str.isalpha, known))
        self._harmless = _beginnings(known) - _beginnings(telling)

    def shown(self, line: str) -> str:
        """Its public beginning, and one mark for the rest, however long that is."""
        ends = [word.end() for word in re.finditer(r"\S+", line)]
        public = next((end for end in reversed(ends) if self._is_public(line[:end])), 0)
        if not line[public:].strip():
            return line
        return f"{line[:public]} {_HIDDEN}".lstrip()

    def _is_public(self, text: str) -> bool:
        """A seat or a role shows only inside a whole public command."""
        if self._harmless.issuperset(lower_case(text).split()):
            return True
        commands = commands_in(self._parser.parse(text))
        if any(each is None or each.secret for each in commands):
            return False
        # A bare number is a command too, but it may go on as "7 don".
        return not all(isinstance(each, Count | BareSeat) for each in commands)


def _beginnings(words: Iterable[str]) -> set[str]:
    return {word[:length] for word in words for length in range(1, len(word) + 1)}
