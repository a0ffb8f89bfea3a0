"""Cue to text, with numbers written out in the right form."""

import difflib
import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from voice_host.engine.roles import SEATS
from voice_host.errors import HostError
from voice_host.messages.outputs import Call, Cue, Line
from voice_host.phrases.language import flattened, phrase_file
from voice_host.phrases.lexicon import plain

_PLACEHOLDER = re.compile(r"\{([^{}]*)\}")
_LARGEST_COUNT = {"votes": 10, "seconds": 59, "minutes": 60}
_LONGEST_LINE = 300


class Phrase(NamedTuple):
    """What is rendered or recorded as one piece."""

    name: str
    text: str


class Narrator:
    def __init__(self, language: str) -> None:
        source = phrase_file(language, "narration")
        self._lines: dict[str, str] = flattened(source["lines"])
        self._seat_forms: dict[str, list[str]] = source["seat_forms"]
        self._numbers: dict[int, str] = source["numbers"]
        self._counted: dict[str, dict[int | str, str]] = source["counted"]
        self.respellings: dict[str, str] = source["respell"]

    def reword(self, key: str, text: str) -> None:
        """Use a host's own wording, which must name the same number as ours."""
        if key not in self._lines:
            guess = difflib.get_close_matches(key, self._lines, 1, 0)[0]
            raise HostError("file.unknown_key", key=key, guess=guess)
        ours, theirs = set(_PLACEHOLDER.findall(self._lines[key])), set(_PLACEHOLDER.findall(text))
        allowed = set(self._seat_forms) if ours & set(self._seat_forms) else ours
        stray_brace = set(_PLACEHOLDER.sub("", text)) & set("{}")
        if stray_brace or not theirs <= allowed or (ours and not theirs):
            wanted = ", ".join(f"{{{name}}}" for name in sorted(allowed))
            raise HostError(
                "phrases.placeholder" if ours else "phrases.plain", key=key, wanted=wanted
            )
        if not plain(text).strip() or len(text) > _LONGEST_LINE:
            raise HostError("phrases.length", key=key, most=_LONGEST_LINE)
        self._lines[key] = text

    def require_free_of(self, wake_word: str) -> None:
        for phrase in self.repertoire():
            if f" {plain(wake_word).strip()} " in f" {plain(phrase.text)} ":
                raise HostError("phrases.wake_word", text=phrase.text, word=wake_word)

    def phrases(self, cue: Cue) -> list[Phrase]:
        if cue.key == "number" and cue.number is not None:
            return [self._phrase(cue.key, part) for part in self._parts(cue.number)]
        return [self._phrase(*cue)]

    def call(self) -> list[Phrase]:
        return [self._phrase("call", seat) for seat in SEATS]

    def text(self, lines: Iterable[Line]) -> str:
        """The lines as one caption."""
        caption, listing = "", False
        for line in lines:
            if isinstance(line, Call):
                caption += (
                    " " + _capitalised(", ".join(self._numbers[seat] for seat in SEATS)) + "."
                )
            elif isinstance(line, Cue):
                item = line.key in ("seat", "number")
                words = self._words(*line)
                caption = caption.removesuffix(".") + "," if item and listing else caption
                fresh = not caption or caption[-1] in ".!?"
                caption += " " + (_capitalised(words) if fresh else words)
                listing = item
        return caption.strip()

    def repertoire(self) -> Iterator[Phrase]:
        """Everything that a game can need."""
        for key, line in self._lines.items():
            yield from (self._phrase(key, number) for number in self._range(key, line))

    def _range(self, key: str, line: str) -> Iterable[int | None]:
        placeholder = next(iter(_PLACEHOLDER.findall(line)), None)
        if placeholder is None:
            return [None]
        if placeholder in _LARGEST_COUNT:
            return range(_LARGEST_COUNT[placeholder] + 1)
        return self._numbers if key == "number" else SEATS

    def _phrase(self, key: str, number: int | None) -> Phrase:
        name = key if number is None else f"{key}-{number}"
        return Phrase(name, _capitalised(self._words(key, number)))

    def _words(self, key: str, number: int | None) -> str:
        return _PLACEHOLDER.sub(lambda found: self._form(found[1], number or 0), self._lines[key])

    def _form(self, name: str, number: int) -> str:
        if name in self._seat_forms:
            return self._seat_forms[name][number - 1]
        parts = self._parts(number)
        words = [self._numbers[part] for part in parts]
        if forms := self._counted.get(name):
            exact = forms.get("one") if number == 1 else None
            words[-1] = exact or forms.get(parts[-1]) or f"{words[-1]} {forms['other']}"
        return " ".join(words)

    def _parts(self, number: int) -> list[int]:
        """123 is 100, 20, 3. From a thousand on, numbers are read digit by digit."""
        if number >= 1000:
            return [int(digit) for digit in str(number)]
        part = max(known for known in self._numbers if known <= number)
        return [part] if part == number else [part, *self._parts(number - part)]


def _capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]
