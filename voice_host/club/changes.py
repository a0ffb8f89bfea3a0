"""What the host can change about who is present, and how each change is typed."""

import re
from dataclasses import dataclass

from voice_host.club.names import name_key, names_in_a_row, tidy
from voice_host.errors import HostError
from voice_host.phrases.language import phrase_file


@dataclass(frozen=True)
class Arrive:
    names: tuple[str, ...]


@dataclass(frozen=True)
class Leave:
    names: tuple[str, ...]


@dataclass(frozen=True)
class Swap:
    """Before a game, two players change places. In one, a seat changes hands."""

    one: str
    """A name, or a seat's number."""
    other: str


@dataclass(frozen=True)
class Merge:
    name: str
    into: str


@dataclass(frozen=True)
class TakeList:
    """Exactly these are present. A game that has not started is seated afresh."""

    names: tuple[str, ...]
    shuffle: bool


@dataclass(frozen=True)
class TakeListAgain:
    """Only what has been edited in the evening's list changes who is present."""

    names: tuple[str, ...]


@dataclass(frozen=True)
class Show:
    """No change: the host asks who plays and who sits out."""


Change = Arrive | Leave | Swap | Merge | TakeList | TakeListAgain | Show


def typed_change(line: str, language: str) -> Change | None:
    """«пришёл Кит», «ушла Лиса, Сова», «замена 3 на Кит», «объединить Кет и Кэт», «состав»."""
    words = {
        kind: [name_key(word) for word in listed]
        for kind, listed in phrase_file(language, "lists")["typed"].items()
    }
    if name_key(line).strip(" ?.") in words["show"]:
        return Show()
    first, _, rest = tidy(line).partition(" ")
    verb = name_key(first).rstrip(":")
    names = tuple(names_in_a_row(rest, phrase_file(language, "lists")["conjunctions"]))
    if verb in words["arrive"] and names:
        return Arrive(names)
    if verb in words["leave"] and names:
        return Leave(names)
    if verb in words["swap"]:
        return Swap(*_two_names(rest, words["between"]))
    if verb in words["merge"]:
        return Merge(*_two_names(rest, words["between"]))
    return None


def _two_names(text: str, between: list[str]) -> tuple[str, str]:
    """A comma parts names that have a word like «на» in them."""
    for separator in (",", rf" (?:{'|'.join(between)}) ", " "):
        match [tidy(part) for part in re.split(separator, text, flags=re.IGNORECASE)]:
            case [one, other] if one and other:
                return one, other
    raise HostError("evening.two_names")
