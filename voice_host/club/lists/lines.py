"""What one line or cell of a name list is: a number, a date, a heading, a title."""

import re
from functools import cache
from typing import NamedTuple

from voice_host.phrases.language import languages, phrase_file
from voice_host.phrases.lexicon import plain

_ENDING_LETTERS = 40
_MOST_WORDS_IN_A_NAME = 3
_DASHES = "-\u2013\u2014"
_NUMBER = re.compile(r"[#№]? ?(\d{1,9})([.,]0+)?[.)]?")
_DATE_OR_TIME = re.compile(r"\b(\d{1,2}[./]\d\d|\d{1,2}/\d{1,2}/\d+|\d{4}-\d\d-\d\d|\d{1,2}:\d\d)")
_BULLET = re.compile(rf"(?:[•·▪●◦‣✅✔☑]\ufe0f? ?|[{_DASHES}*+>] |[{_DASHES}](?=\w))(.*)")
_NUMBER_FIRST = re.compile(rf"[#№(]? ?(\d{{1,2}})(?: ?[{_DASHES}.):]+ ?| |$)(.*)")
_NUMBER_LAST = re.compile(rf"(.+?)(?: [{_DASHES}] |: | \()[#№]?(\d{{1,2}})\)?")
_SENTENCE_END = re.compile(r"([!?…]|\w{3}\.)\W*$")
_GUEST = re.compile(r"(^|[^\W\d_][ (]*)\+ ?(\d(?![ (-]*\d)|[^\W\d_])")
_KEYCAP = re.compile("\ufe0f?\u20e3(?!\\d)")


class Marked(NamedTuple):
    """A line of a list without its bullet or number."""

    name: str
    number: int | None = None


@cache
def words(kind: str) -> list[str]:
    """A word list of lists.yaml, in every language: a list need not be in the host's."""
    return [plain(word) for code in languages() for word in phrase_file(code, "lists")[kind]]


def words_of(text: str) -> list[str]:
    return plain(text).split()


def number_in(cell: str) -> int | None:
    found = _NUMBER.fullmatch(cell)
    return int(found[1]) if found else None


def has_date(text: str) -> bool:
    said = words_of(text)
    names_a_month = any(word in words("months") for word in said)
    return bool(_DATE_OR_TIME.search(text)) or (names_a_month and any(map(str.isdigit, said)))


def is_wordy(cell: str) -> bool:
    """Could be a name, unlike a number, a time, a bullet or an e-mail address."""
    has_letters = any(map(str.isalpha, cell))
    return has_letters and not _DATE_OR_TIME.search(cell) and not re.search(r"\w@\w+\.", cell)


def is_title(text: str) -> bool:
    """Surely no name: it has a date, a colon, a word like «список», or two like «вечер»."""
    said = words_of(text)
    hints = sum(word in words("title_hints") for word in said)
    return (
        has_date(text)
        or bool(re.search(r"\w:( |$)", text))
        or any(word in words("titles") for word in said)
        or (hints > 0 and hints + any(map(str.isdigit, said)) > 1)
    )


def may_be_title(text: str) -> bool:
    return any(word in words("title_hints") for word in words_of(text))


def is_sentence(text: str) -> bool:
    """«Ждём всех!», but not «Бум!» or «Анна К.»."""
    return len(words_of(text)) > 1 and bool(_SENTENCE_END.search(text[-_ENDING_LETTERS:]))


def is_phrase(text: str) -> bool:
    """«Собираемся у камина», but not «Анна Петрова» or «Вега (опоздаю)»."""
    _, *others = text.partition("(")[0].split() or [""]
    has_common_word = any(word.rstrip(",.!?").isalpha() and word.islower() for word in others)
    return has_common_word or len(others) >= _MOST_WORDS_IN_A_NAME


def opens_with(text: str, kind: str) -> bool:
    said = f"{' '.join(words_of(text))} "
    return any(said.startswith(f"{phrase} ") for phrase in words(kind))


def brings_a_guest(name: str) -> bool:
    said = f" {plain(name)} "
    return bool(_GUEST.search(name)) or any(f" {guest} " in said for guest in words("guests"))


def is_blank(name: str) -> bool:
    """What stands in a sign-up list's free place."""
    return not name.strip(f"{_DASHES}_.…? ")


def is_total(text: str) -> bool:
    first, *others = words_of(text) or [""]
    return first in words("totals") and (not others or any(map(str.isdigit, others)))


def numbered(text: str) -> Marked | None:
    """«1. Лиса», «1 — Лиса», «№1 Лиса» or «Место 1: Лиса»; but not «7 марта» or «Игрок 1»."""
    text = _KEYCAP.sub(".", text.replace("\N{KEYCAP TEN}", "10.")).replace("\ufe0f\u20e3", "")
    first, _, rest = text.partition(" ")
    if _DATE_OR_TIME.match(text) or (first.isdigit() and has_date(" ".join(text.split()[:2]))):
        return None
    labelled = plain(first) in words("seat_headings") + words("name_headings")
    found = _NUMBER_FIRST.fullmatch(rest if labelled else text)
    return Marked(found[2], int(found[1])) if found and (found[2] or not labelled) else None


def numbered_after(text: str) -> Marked | None:
    """«Лиса — 1» or «Лиса (1)»."""
    found = _NUMBER_LAST.fullmatch(text)
    return Marked(found[1], int(found[2])) if found and not has_date(text) else None


def bulleted(text: str) -> Marked | None:
    found = _BULLET.fullmatch(text)
    return Marked(found[1]) if found else None
