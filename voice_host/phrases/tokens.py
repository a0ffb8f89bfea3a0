"""Text as the words and marks that the grammar is made of."""

import re
import unicodedata

NEXT_DIGIT = "_"
"""Before each digit of a number but the first, so that 12 differs from 1 2."""

_DASH = r"[-\u2010-\u2015\u2212\ufe63\uff0d]"
_MARKS = {
    "−": rf"(?<!\w){_DASH}(?=[.,]?\d)",
    ".": r"(?<![\w.,])\.(?=\d)",
    ",": r"(?<![\w.,]),(?=\d)",
    "·": r"[.,](?=\d)",
    "-": rf"(?<!\w){_DASH}|{_DASH}(?![^\W\d])",
    "+": r"\+",
    "/": r"(?<=\d)[^\w\s;\"]+(?=\d)(?<![.,])|(?<=\s)[.,/](?=\s+\d)",
}
MARKS = frozenset(_MARKS)
MAY_BE_PUNCTUATION = MARKS - {"−", "."}
"""A sign or a point that begins a number can be nothing else: «фол -3» names no seat."""

_TOKEN = re.compile("|".join([r"([^\W\d_]+)", r"(\d+)", *(f"({m})" for m in _MARKS.values())]))
_APOSTROPHE = re.compile(r"(?<=[a-z])['\u2019](?=[a-z])")


def tokens(text: str) -> list[str]:
    """Words, digits, and the marks that may belong to a number. Other punctuation is dropped."""
    found: list[str] = []
    for match in _TOKEN.finditer(_APOSTROPHE.sub("", lower_case(text))):
        word, number, *marks = match.groups()
        if word:
            found.append(word)
        elif number:
            found += [number[0], *(NEXT_DIGIT + digit for digit in number[1:])]
        else:
            found += [mark for mark, text in zip(_MARKS, marks, strict=True) if text]
    return found


def joined(words: list[str]) -> str:
    """Tokens as text again."""
    return " ".join(words).replace(f" {NEXT_DIGIT}", "").replace(" · ", ",")


def lower_case(text: str) -> str:
    return unicodedata.normalize("NFC", text).lower().replace("ё", "е")
