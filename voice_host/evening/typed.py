"""How a change to the roster is typed."""

import re
from collections.abc import Mapping
from typing import Any

from voice_host.club.names import name_key, names_in_a_row, tidy
from voice_host.errors import HostError
from voice_host.evening.changes import Arrive, Leave, Merge, RosterChange, Show, Swap


def typed_change(line: str, lists: Mapping[str, Any]) -> RosterChange | None:
    """«пришёл Кит», «ушла Лиса, Сова», «замена 3 на Кит», «объединить Кет и Кэт», «состав»."""
    words = {kind: list(map(name_key, listed)) for kind, listed in lists["typed"].items()}
    if name_key(line).strip(" ?.") in words["show"]:
        return Show()
    first, _, rest = tidy(line).partition(" ")
    verb = name_key(first).rstrip(":")
    names = tuple(names_in_a_row(rest, lists["conjunctions"]))
    if verb in words["arrive"] and names:
        return Arrive(names)
    if verb in words["leave"] and names:
        return Leave(names)
    if verb in words["swap"]:
        return Swap(*_two_names(rest, words["between"]))
    if verb in words["merge"]:
        return Merge(*_two_names(rest, words["between"]))
    return None


def begins_a_change(word: str, lists: Mapping[str, Any]) -> bool:
    return any(name_key(word) in map(name_key, verbs) for verbs in lists["typed"].values())


def _two_names(text: str, between: list[str]) -> tuple[str, str]:
    """A comma parts names that have a word like «на» in them."""
    for separator in (",", rf" (?:{'|'.join(between)}) ", " "):
        match [tidy(part) for part in re.split(separator, text, flags=re.IGNORECASE)]:
            case [one, other] if one and other:
                return one, other
    raise HostError("evening.two_names")
