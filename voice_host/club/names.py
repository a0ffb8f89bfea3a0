"""Players' names: what may be one, and when two are the same."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from difflib import get_close_matches
from functools import lru_cache

from voice_host.errors import HostError

MOST_PLAYERS = 60
LONGEST_NAME_LETTERS = 60
TERMINAL_CODE = re.compile(r"\x1b\[[0-9;]*[A-Za-z]")
_EMOJI_JOINER = "\u200d"
# Unicode calls these printable, but they draw nothing: fillers, joiners, selectors, empty Braille.
_BLANKS = re.compile("[\u034f\u115f\u1160\u17b4\u17b5\u200d\u2800\u3164\ufe00-\ufe0f\uffa0]")


def tidy(text: str) -> str:
    """On one line, with single spaces and no control characters."""
    letters = " ".join(unicodedata.normalize("NFC", TERMINAL_CODE.sub("", text)).split())
    return "".join(each for each in letters if each.isprintable() or each == _EMOJI_JOINER).strip()


@lru_cache(maxsize=4096)
def name_key(name: str) -> str:
    """What is left of a name when two spellings of it are compared."""
    return " ".join(_BLANKS.sub("", name).casefold().replace("ё", "е").split())


def checked_name(text: str) -> str:
    name = tidy(text)
    if name and not name_key(name):
        raise HostError("players.invisible")
    if not 0 < len(name) <= LONGEST_NAME_LETTERS:
        raise HostError("players.bad_name", most=LONGEST_NAME_LETTERS)
    return name


def not_among(typed: str, names: Iterable[str]) -> HostError:
    """With the one that a slip of the fingers most likely stands for, if any."""
    by_key = {name_key(name): name for name in names}
    if near := get_close_matches(name_key(typed), by_key, n=1):
        return HostError("evening.misspelt", name=typed, nearest=by_key[near[0]])
    return HostError("evening.not_here", name=typed)


def names_in_a_row(text: str, conjunctions: Sequence[str]) -> list[str]:
    """«Лиса, Анна К. и Кит.»: before a comma, «и» is a part of a name."""
    *first, last = text.split(",")
    last = re.sub(r"(?<=\w\w)[.!]+$", "", last.strip())
    joined = re.split(rf" (?:{'|'.join(conjunctions)}) ", f" {last}", flags=re.IGNORECASE)
    return [name for name in map(tidy, [*first, *joined]) if name]
