"""Cue to text, with numbers written out in the right form."""

import difflib
import re
from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from voice_host.engine.roles import SEATS
from voice_host.errors import HostError
from voice_host.messages.cues import CueKey
from voice_host.messages.outputs import Call, Cue, Line, Tone
from voice_host.phrases.language import flattened, phrase_file
from voice_host.phrases.lexicon import plain

_PLACEHOLDER = re.compile(r"\{([^{}]*)\}")
_LARGEST_COUNT = {"figure": 10, "votes": 10, "seconds": 59, "minutes": 60, "nights": 5}
_LONGEST_LINE = 300
_TONE = "♪"
_IN_FULL: dict[CueKey, CueKey] = {
    "short.nominate": "nominate",
    "short.foul_1": "foul_1",
    "short.foul_2": "foul_2",
    "short.foul_3": "foul_3",
    "short.ten_seconds": "ten_seconds",
    "turn.minute": "turn.speech",
}
_FOUL_COUNTS: dict[CueKey, int] = {"short.foul_1": 1, "short.foul_2": 2, "short.foul_3": 3}

Form = Literal["auto", "words", "number", "tone"]


class Style(NamedTuple):
    """How the host wants to hear what is said over a player's speech."""

    read_backs: Form = "auto"
    warning: Form = "auto"
    recorded: frozenset[str] = frozenset()
    """The lines that the host has recordings of."""


class Phrase(NamedTuple):
    """What is rendered or recorded as one piece."""

    name: str
    text: str


class Narrator:
    def __init__(self, language: str, style: Style | None = None) -> None:
        self._style = style or Style()
        self._hosts_own = set(self._style.recorded)
        source = phrase_file(language, "narration")
        self._lines: dict[str, str] = flattened(source["lines"])
        self._seat_forms: dict[str, list[str]] = source["seat_forms"]
        self._numbers: dict[int, str] = source["numbers"]
        self._seat_forms = self._seat_forms | {
            name: [phrase.format(number=self._numbers[seat]) for seat in SEATS]
            for name, phrase in source["seat_phrases"].items()
        }
        self._counted: dict[str, dict[int | str, str]] = source["counted"]
        self.respellings: dict[str, str] = source["respell"]

    def reword(self, key: str, text: str) -> None:
        """Use a host's own wording, which must name the same number as ours."""
        if key not in self._lines:
            guess = difflib.get_close_matches(key, self._lines, 1, 0)[0]
            raise HostError("file.unknown_key", key=key, guess=guess)
        ours, theirs = set(_PLACEHOLDER.findall(self._lines[key])), set(_PLACEHOLDER.findall(text))
        allowed = {*self._seat_forms, "number"} if ours & set(self._seat_forms) else ours
        stray_brace = set(_PLACEHOLDER.sub("", text)) & set("{}")
        if stray_brace or not theirs <= allowed or (ours and not theirs):
            wanted = ", ".join(f"{{{name}}}" for name in sorted(allowed))
            raise HostError(
                "phrases.placeholder" if ours else "phrases.plain", key=key, wanted=wanted
            )
        if not plain(text).strip() or len(text) > _LONGEST_LINE:
            raise HostError("phrases.length", key=key, most=_LONGEST_LINE)
        self._lines[key] = text
        self._hosts_own.add(key)

    def as_spoken(self, lines: Iterable[Line]) -> list[Line]:
        """In the chosen form. By default, a host's own version of a line is kept."""
        chosen = (self._chosen_form(line) if isinstance(line, Cue) else line for line in lines)
        return [each for line in chosen for each in (line, *self._count_after(line))]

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
        for line in self.as_spoken(lines):
            if isinstance(line, Tone):
                caption += f" {_TONE}"
            elif isinstance(line, Call):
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

    def _chosen_form(self, cue: Cue) -> Line:
        in_full = _IN_FULL.get(cue.key)
        if in_full is None:
            return cue
        form = self._style.warning if in_full == "ten_seconds" else self._style.read_backs
        if form == "auto" or cue.key == "turn.minute":
            has_only_the_full = in_full in self._hosts_own and cue.key not in self._hosts_own
            form = "words" if has_only_the_full else "number"
        if form == "tone" and in_full != "foul_3":  # The player must hear of that one.
            return Tone()
        return cue if form == "number" else Cue(in_full, cue.number)

    def _count_after(self, line: Line) -> list[Cue]:
        """A cue of its own, so that the listener knows of this number too.

        A host's own line for a foul is whole, unless they have their own count as well.
        """
        if not isinstance(line, Cue) or line.key not in _FOUL_COUNTS:
            return []
        count = Cue("short.foul_count", _FOUL_COUNTS[line.key])
        return [] if line.key in self._hosts_own and count.key not in self._hosts_own else [count]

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
