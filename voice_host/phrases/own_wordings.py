"""Check a host's own wording of a command, and turn it into a template."""

import difflib
import re
from dataclasses import MISSING, fields
from functools import cache

from voice_host.errors import HostError
from voice_host.messages.breath import Saying, commands_in
from voice_host.messages.commands import COMMANDS
from voice_host.phrases.clashes import shared_phrase
from voice_host.phrases.lexicon import Lexicon, command_name
from voice_host.phrases.parser import parser
from voice_host.phrases.parts import Part
from voice_host.phrases.reading import Reader
from voice_host.phrases.spoken import usual_sentences
from voice_host.phrases.templates import TemplateError
from voice_host.phrases.tokens import tokens

_LONGEST_WORDING_LETTERS = 150
_ANSWERS = ("yes", "no", "seat")
_PLACEHOLDER = re.compile(r"\{([^{}]*)\}")
_PUNCTUATION = re.compile(r"[^\w\s(){}\[\]|']|_")
_INNERMOST_BRACKETS = re.compile(r"\([^()\[\]]*\)|\[[^()\[\]]*\]")
_STANDS_FOR = {
    "seat": "{seat}",
    "by": "{seat:by}",
    "count": "{count}",
    "seats": "{seat:seats}" + " [<another>" * 9 + "]" * 9,
    "number": "<deck_number>",
    "seconds": "(<figures>|<below_hundred>)",
    "points": "[<sign>] <points>",
}
_BEST_MOVE_SEATS = "{seat:seats} [<another> [<another>]]"


def template_of(language: str, key: str, wording: str) -> str:
    """The wording in the grammar's own syntax, if it is a sound one for this command."""
    grammar = Lexicon(language).grammar
    _require_open(key, list(grammar.commands))
    if not any(map(str.isalpha, _PLACEHOLDER.sub("", wording))):
        raise HostError("wordings.no_words", key=key)
    if len(wording) > _LONGEST_WORDING_LETTERS:
        raise HostError("wordings.too_long", key=key, most=_LONGEST_WORDING_LETTERS)
    _require_placeholders(key, wording)
    stands_for = _STANDS_FOR | ({"seats": _BEST_MOVE_SEATS} if key == "best_move" else {})
    words = _PUNCTUATION.sub(" ", wording.replace("\u2019", "'"))
    template = _PLACEHOLDER.sub(lambda found: f"({stands_for[found[1]]})", words)
    try:
        grammar.templates.part(template)
    except TemplateError:
        raise HostError("wordings.brackets", wording=wording) from None
    return template


@cache
def built_in_clash(language: str, key: str, template: str) -> tuple[str, str] | None:
    """A phrase of this template that must keep its meaning, and that command's key.

    Over any other built-in phrase the host's own wins, so a wider grammar breaks nobody's file.
    """
    words = Lexicon(language)
    own = words.grammar.phrase(key, template)
    for other, built_in in words.grammar.commands.items():
        is_fixed = COMMANDS[command_name(other)].secret or other in _ANSWERS
        if is_fixed and other != key and (phrase := shared_phrase(own, built_in)):
            return phrase, other
    for sentence in usual_sentences(words, "commands"):
        if meant := _meanings(own, sentence):
            [known] = commands_in(parser(language).parse(sentence))
            if known and {known} != meant:
                return sentence, known.name
    return None


def own_clash(language: str, one: str, other: str) -> str | None:
    """A phrase that two templates share."""
    templates = Lexicon(language).grammar.templates
    return shared_phrase(templates.part(one), templates.part(other))


def _meanings(phrase: Part, sentence: str) -> set[Saying]:
    reader, ways = Reader(frozenset()), Reader.start(phrase)
    for token in tokens(sentence):
        ways = reader.after(ways, token)
    return Reader.sayings(ways)


def _require_open(key: str, keys: list[str]) -> None:
    kind = COMMANDS.get(command_name(key))
    if kind and kind.secret:  # The terminal hides a secret by its first word.
        raise HostError("wordings.secret", key=key)
    keys = [known for known in keys if not COMMANDS[command_name(known)].secret]
    if key not in keys:
        variants = [known for known in keys if command_name(known) == key]
        guesses = variants or difflib.get_close_matches(key.lower(), keys, 1)
        raise HostError("wordings.unknown", key=key, known=", ".join(guesses or keys))


def _require_placeholders(key: str, wording: str) -> None:
    """Each stands once and outside any choice, so that every phrase has all of its numbers."""
    kind = COMMANDS[command_name(key)]
    takes = [field for field in fields(kind) if field.name in _STANDS_FOR]
    allowed = [each.name for each in takes if kind.name != "status" or key == "status.fouls"]
    needed = {field.name for field in takes if field.default is MISSING}
    needed |= {"seat"} if kind.needs_seat else set()
    used = _PLACEHOLDER.findall(wording)
    if used and not allowed:
        raise HostError("phrases.plain", key=key)
    if not needed <= set(used) <= set(allowed):
        wanted = ", ".join(f"{{{name}}}" for name in allowed)
        raise HostError("phrases.placeholder", key=key, wanted=wanted)
    outside = wording
    while _INNERMOST_BRACKETS.search(outside):
        outside = _INNERMOST_BRACKETS.sub("", outside)
    if used and ("|" in outside or sorted(_PLACEHOLDER.findall(outside)) != sorted(set(used))):
        raise HostError("wordings.placeholder_once", wording=wording)
