"""Players' names: what may be one, and when two are the same or nearly so."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from difflib import SequenceMatcher, get_close_matches
from functools import lru_cache

from voice_host.errors import HostError

MOST_PLAYERS = 60
LONGEST_NAME_LETTERS = 60
_ALIKE_RATIO = 0.8
_EMOJI_JOINER = "\u200d"
# Unicode calls these printable, but they draw nothing: fillers, joiners, selectors, empty Braille.
_BLANKS = re.compile("[\u034f\u115f\u1160\u17b4\u17b5\u200d\u2800\u3164\ufe00-\ufe0f\uffa0]")
_SOUNDS_THE_SAME = str.maketrans("эйыъ", "еииь")
_LOOKS_THE_SAME = str.maketrans("abcehkmoptxy", "авсенкмортху")


def tidy(text: str) -> str:
    """On one line, with single spaces and no control characters."""
    letters = " ".join(unicodedata.normalize("NFC", text).split())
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


def are_alike(one: str, other: str) -> bool:
    """Two names that may be one player's: «Кэт» and «Кет», or «Вега» and «Вега (опоздаю)»."""
    if name_key(one) == name_key(other):
        return False
    if _begins_with(one, other) or _begins_with(other, one):
        return True
    matcher = SequenceMatcher(None, _outline(one), _outline(other))
    return matcher.quick_ratio() >= _ALIKE_RATIO and matcher.ratio() >= _ALIKE_RATIO


def nearest_name(typed: str, names: Iterable[str]) -> str | None:
    """The one that a slip of the fingers most likely stands for."""
    by_key = {name_key(name): name for name in names}
    return next((by_key[key] for key in get_close_matches(name_key(typed), by_key, n=1)), None)


def names_in_a_row(text: str, conjunctions: Sequence[str]) -> list[str]:
    """«Лиса, Анна К. и Кит.»: before a comma, «и» is a part of a name."""
    *first, last = text.split(",")
    last = re.sub(r"(?<=\w\w)[.!]+$", "", last.strip())
    joined = re.split(rf" (?:{'|'.join(conjunctions)}) ", f" {last}", flags=re.IGNORECASE)
    return [name for name in map(tidy, [*first, *joined]) if name]


def _begins_with(name: str, start: str) -> bool:
    whole, beginning = name_key(name), name_key(start)
    return whole.startswith(beginning) and not whole[len(beginning)].isalnum()


@lru_cache(maxsize=4096)
def _outline(name: str) -> str:
    letters = re.sub(r"[\W_]", "", name_key(name)) or name_key(name)
    letters = letters.translate(_SOUNDS_THE_SAME).translate(_LOOKS_THE_SAME)
    return re.sub(r"(\D)\1", r"\1", letters)
