"""The file in which a host rewords the narration, and adds wordings of their own for commands."""

import json
import re
import unicodedata
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from voice_host.config.loading import speech_style, wake_word
from voice_host.config.settings import Settings
from voice_host.config.typed_yaml import SIZE_LIMIT, Keys, TypedYaml
from voice_host.errors import HostError, at_line
from voice_host.files.reading import read_text
from voice_host.phrases.language import flattened
from voice_host.phrases.lexicon import Lexicon, plain
from voice_host.phrases.narrator import Narrator
from voice_host.phrases.own_wordings import built_in_clash, own_clash, template_of
from voice_host.phrases.parser import Parser, parser

_WORDINGS_SECTION = "commands"
_MOST_WORDINGS = 100
_KEY_AND_VALUE = re.compile(r"(\s*(?:- +|[\w.]+: +))([^\"'\s].*?)(?:\s+#.*)?\s*")
_DIRECTION_MARKS = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")


class _Wording(NamedTuple):
    command: str
    text: str
    template: str


def load_narrator(settings: Settings) -> Narrator:
    """The narrator with the host's own lines. The whole file is checked, before any game."""
    narrator = Narrator(settings.language, speech_style(settings))
    if settings.speech.phrases:
        source = _opened(settings.speech.phrases)
        _reword(narrator, source)
        _wordings(source, settings)
    narrator.require_free_of(wake_word(settings))
    return narrator


def load_lexicon(settings: Settings) -> Lexicon:
    """The commands, with the host's own wordings."""
    if not settings.speech.phrases:
        return Lexicon(settings.language)
    load_narrator(settings)  # A wording that is wrongly indented stands among the narration.
    wordings = _wordings(_opened(settings.speech.phrases), settings)
    return Lexicon(settings.language, tuple((each.command, each.template) for each in wordings))


def load_parser(settings: Settings) -> Parser:
    return parser(settings.language, load_lexicon(settings).wordings)


def _opened(path: Path) -> TypedYaml:
    try:
        source = TypedYaml(path)
    except HostError as problem:
        raise _missing_quotes(path, problem) or problem from None
    if source.content.get("version", "1") != "1":
        raise HostError("file.newer", path=path)
    for keys, value in _leaves(source.content, ()):
        if any(map(_is_control, "".join([*keys, value or ""]))):
            raise source.blame(keys, HostError("phrases.control"))
        if value is None and len(keys) > 1 and keys[0] == _WORDINGS_SECTION:
            raise source.blame(keys, HostError("wordings.no_words", key=keys[1]))
    return source


def _reword(narrator: Narrator, source: TypedYaml) -> None:
    other_keys = ("version", _WORDINGS_SECTION)
    lines = {key: value for key, value in source.content.items() if key not in other_keys}
    for key, text in flattened(lines).items():
        try:
            narrator.reword(key, text if isinstance(text, str) else "")
        except HostError as problem:
            raise source.blame(source.keys_of(key), problem) from None


def _missing_quotes(path: Path, problem: HostError) -> HostError | None:
    """YAML takes a leading bracket, or a brace inside a list, for syntax of its own."""
    number, cause = problem.details.get("line"), problem.details.get("problem")
    if not (isinstance(number, int) and isinstance(cause, HostError)):
        return None
    line = "".join(read_text(path, SIZE_LIMIT).split("\n")[number - 1 : number])
    found = _KEY_AND_VALUE.fullmatch(line)
    if cause.key != "file.syntax" or not found or not line.isprintable():
        return None
    key, value = found.groups()
    if re.fullmatch(r"\[[^\[\]\"']*\]", value):
        fixed = json.dumps([each.strip() for each in value[1:-1].split(",")], ensure_ascii=False)
    elif value[0] in "{[" or ": " in value:
        fixed = json.dumps(value, ensure_ascii=False)
    else:
        return None
    return at_line(path, number, HostError("phrases.quotes", fixed=key.lstrip() + fixed))


def _leaves(value: object, keys: Keys) -> Iterator[tuple[Keys, str | None]]:
    """Every text with its place. An unquoted `{seat}` is an empty mapping, and gives None."""
    if isinstance(value, list):
        value = {str(place): each for place, each in enumerate(value)}
    if isinstance(value, dict) and value:
        for key, each in value.items():
            yield from _leaves(each, (*keys, key))
    else:
        yield keys, value if isinstance(value, str) else None


def _is_control(letter: str) -> bool:
    """A terminal would obey it."""
    return letter in _DIRECTION_MARKS or (
        unicodedata.category(letter) in ("Cc", "Cs") and letter not in "\n\t"
    )


def _wordings(source: TypedYaml, settings: Settings) -> list[_Wording]:
    section = source.content.get(_WORDINGS_SECTION, {})
    if not isinstance(section, dict):
        raise source.blame((_WORDINGS_SECTION,), HostError("wordings.not_a_section"))
    accepted: list[_Wording] = []
    for keys, text in _leaves(section, (_WORDINGS_SECTION,)) if section else ():
        command = ".".join(key for key in keys[1:] if not key.isdigit())
        try:
            accepted.append(_checked(command, text or "", accepted, settings))
        except HostError as problem:
            raise source.blame(keys, problem) from None
    return accepted


def _checked(command: str, text: str, earlier: list[_Wording], settings: Settings) -> _Wording:
    language, wake = settings.language, wake_word(settings)
    if len(earlier) == _MOST_WORDINGS:
        raise HostError("wordings.too_many", most=_MOST_WORDINGS)
    template = template_of(language, command, text)
    if f" {plain(wake).strip()} " in f" {plain(text)} ":
        raise HostError("wordings.wake_word", wording=text, word=wake)
    ours = {"wording": text, "key": command}
    if clash := built_in_clash(language, command, template):
        raise HostError("wordings.clash", phrase=clash[0], other=clash[1], **ours)
    for each in earlier:
        if each.command != command and (phrase := own_clash(language, template, each.template)):
            raise HostError(
                "wordings.own_clash", phrase=phrase, other=each.command, theirs=each.text, **ours
            )
    return _Wording(command, text, template)
