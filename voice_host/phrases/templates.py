"""Read templates into parts: (a|b), [optional], (any;order), <rule>, {list} and {list:argument}.

The syntax is hassil's. Importing that library and parsing with it takes a quarter of a `replay`.
"""

import itertools
import math
import re
from collections.abc import Iterator, Mapping
from functools import cache

from voice_host.phrases.parts import Chain, Choice, Meaning, Part, Value, Word, maybe
from voice_host.phrases.tokens import MARKS, NEXT_DIGIT, tokens

Lists = Mapping[str, str | Mapping[Value, str]]

_PIECE = re.compile(r"\s+|<\w+>|\{[\w:]+\}|[^\s()\[\]<>{}|;]+|.")
_MOST_FORMS = 200
_CLOSING = {"(": ")", "[": "]"}


class TemplateError(ValueError):
    """A bracket has no pair, or a word is glued to something that is no ending."""


class Templates:
    def __init__(self, rules: Mapping[str, str], lists: Lists) -> None:
        self._rules = rules
        self._lists = lists
        self._read: dict[tuple[str, str], Part] = {}

    def part(self, template: str, argument: str = "") -> Part:
        """With an `argument`, every list in the template gives its value to that one."""
        key = template, argument if "{" in template else ""
        if key not in self._read:
            self._read[key] = self._group(iter(_PIECE.findall(template)), "", argument)
        return self._read[key]

    def _group(self, pieces: Iterator[str], closing: str, argument: str) -> Part:
        options: list[Part] = []
        words: list[list[Part]] = [[]]
        separator = "|"
        for piece in itertools.chain(pieces, [""]):
            if piece.isspace():
                words.append([])
            elif piece in ("|", ";", closing):
                options.append(_chain([_glued(word) for word in words if word]))
                if piece == closing:
                    break
                words, separator = [[]], piece
            else:
                words[-1].append(self._piece(piece, pieces, argument))
        if separator == ";":
            return Choice(*(Chain(*order) for order in itertools.permutations(options)))
        return _choice(options)

    def _piece(self, piece: str, pieces: Iterator[str], argument: str) -> Part:
        if piece in _CLOSING:
            group = self._group(pieces, _CLOSING[piece], argument)
            return maybe(group) if piece == "[" else group
        if piece in ("", ")", "]", "<", ">", "{", "}"):
            raise TemplateError(piece)
        if piece[0] == "<":
            return self.part(self._rules[piece[1:-1]])
        if piece[0] == "{":
            name, _, named_argument = piece[1:-1].partition(":")
            return self._list(name, argument or named_argument or name)
        return literal(piece)

    def _list(self, name: str, argument: str) -> Part:
        entries = self._lists[name]
        if isinstance(entries, str):
            return self.part(entries, argument)
        key = f"{{{name}}} of", argument
        if key not in self._read:
            self._read[key] = Choice(
                *(Meaning(argument, value, self.part(text)) for value, text in entries.items())
            )
        return self._read[key]


@cache
def literal(text: str) -> Part:
    if text in MARKS or text.startswith(NEXT_DIGIT):
        return Word({text: text})
    if text.isalpha():
        return Word({text.lower().replace("ё", "е"): text.lower()})
    words = tokens(text)
    return _chain([Word({word: text if len(words) == 1 else word}) for word in words])


def _chain(parts: list[Part]) -> Part:
    return parts[0] if len(parts) == 1 else Chain(*parts)


def _choice(options: list[Part]) -> Part:
    """Single words merge into one part, which keeps the automaton small."""
    words = [option for option in options if isinstance(option, Word)]
    if len(words) > 1:
        merged = Word({key: form for word in words for key, form in word.forms.items()})
        options = [merged, *(option for option in options if not isinstance(option, Word))]
    return options[0] if len(options) == 1 else Choice(*options)


def _glued(pieces: list[Part]) -> Part:
    """A stem and its endings, as in «убит[а]»."""
    if len(pieces) == 1:
        return pieces[0]
    choices = list(map(_letters, pieces))
    if math.prod(map(len, choices)) > _MOST_FORMS:
        raise TemplateError
    forms = ["".join(letters) for letters in itertools.product(*choices)]
    word = Word({form.replace("ё", "е").replace("'", ""): form for form in forms if form})
    return word if all(forms) else maybe(word)


def _letters(part: Part) -> list[str]:
    if isinstance(part, Word):
        return list(part.forms.values())
    if isinstance(part, Choice):
        return [letters for option in part.options for letters in _letters(option)]
    if part.first:
        raise TemplateError
    return [""]
