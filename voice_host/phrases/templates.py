"""Expand phrase templates. The only module that knows hassil."""

import itertools
from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from hassil import (
    Alternative,
    Expression,
    ListReference,
    Permutation,
    RuleReference,
    Sequence,
    TextChunk,
    parse_sentence,
)


class Slot(NamedTuple):
    list_name: str
    argument: str


Pattern = tuple[str | Slot, ...]
"""One way through a template: literal text, with its spaces, and slots."""


def expand(template: str, rules: Mapping[str, str]) -> list[Pattern]:
    return list(dict.fromkeys(map(_joined, _ways(_parsed(template), rules))))


def wordings(template: str, rules: Mapping[str, str]) -> list[str]:
    """Every text of a template that has no slots."""
    return [" ".join("".join(map(str, way)).split()) for way in _ways(_parsed(template), rules)]


@cache
def _parsed(template: str) -> Expression:
    return parse_sentence(template).expression


def _ways(part: Expression, rules: Mapping[str, str]) -> list[Pattern]:
    match part:
        case TextChunk():
            return [(part.text,)]
        case ListReference():
            return [(Slot(part.list_name, part.slot_name),)]
        case RuleReference():
            return _ways(_parsed(rules[part.rule_name]), rules)
        case Alternative():
            return [way for item in part.items for way in _ways(item, rules)]
        case Permutation():
            orders = itertools.permutations(part.items)
            return [way for order in orders for way in _ways(Sequence(list(order)), rules)]
        case Sequence():
            choices = itertools.product(*(_ways(item, rules) for item in part.items))
            return [tuple(itertools.chain(*choice)) for choice in choices]
    raise ValueError(f"unsupported template part: {part}")


def _joined(way: Pattern) -> Pattern:
    parts: list[str | Slot] = []
    for part in filter(None, way):
        if isinstance(part, str) and parts and isinstance(parts[-1], str):
            parts[-1] += part
        else:
            parts.append(part)
    return tuple(parts)
