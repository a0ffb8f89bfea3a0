"""From the values found in a phrase to its command."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Any

from voice_host.messages.commands import Command, command_named
from voice_host.phrases.lexicon import ASIDE, COMMAND
from voice_host.phrases.parts import Values

_MOST_ADDED_SECONDS = 600
_THOUSAND = 1000
_VARIED_BY = {"winner": "team", "status": "about", "beat": "pace"}
"""The argument that a key such as `winner.red` sets."""

_Said = dict[str, list[Any]]


def commands_from(readings: Iterable[Values]) -> set[Command]:
    """The meanings of those readings of one phrase that take the fewest words for asides."""
    by_asides: dict[int, set[Command]] = defaultdict(set)
    for values in readings:
        if command := _command(values):
            by_asides[asides_in(values)].add(command)
    return by_asides[min(by_asides)] if by_asides else set()


def asides_in(values: Values) -> int:
    return sum(argument == ASIDE for argument, _ in values)


def _command(values: Values) -> Command | None:
    said: _Said = defaultdict(list)
    for argument, value in values:
        said[argument].append(value)
    name, _, variant = said[COMMAND][-1].partition(".")
    args = {argument: each[0] for argument, each in said.items()}
    args["seats"] = [*said["don"], *said["mafia"], *said["sheriff"], *said["seats"]]
    if variant:
        args[_VARIED_BY[name]] = variant
    if name == "bonus":
        args["points"] = _points(said)
    elif name == "add_time":
        args["seconds"] = _seconds(said)
        if not 0 < args["seconds"] <= _MOST_ADDED_SECONDS:
            return None
    elif said["digit"] or said["number"]:
        args["number" if name == "deck" else "night"] = _number(said)
    return command_named(name, args)


def _number(said: _Said) -> int:
    """From digits, or from words: «две тысячи сорок» is 2, 1000, 40."""
    total = int("".join(map(str, said["digit"])) or 0)
    for part in said["number"]:
        total = (total or 1) * part if part == _THOUSAND else total + part
    return total


def _seconds(said: _Said) -> int:
    amount = _number(said) if said["digit"] or said["number"] else 1
    return amount * int(said["unit"][0] if said["unit"] else 1)


def _points(said: _Said) -> float:
    hundredths = 100 * sum(said["whole"]) + 10 * sum(said["tenths"]) + sum(said["hundredths"])
    return float(-hundredths if said["minus"] else hundredths) / 100
