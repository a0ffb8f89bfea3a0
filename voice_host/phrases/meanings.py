"""From the values found in a phrase to its commands."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import Any, NamedTuple

from voice_host.messages.breath import (
    MOST_COMMANDS,
    Breath,
    Saying,
    commands_in,
    in_doubt,
)
from voice_host.messages.commands import (
    COMMANDS,
    BareSeat,
    Command,
    Count,
    Next,
    Nominate,
    Redo,
    Undo,
    Voters,
    command_named,
)
from voice_host.phrases.lexicon import ASIDE, COMMAND, OWN
from voice_host.phrases.names import UNSURE_SEAT
from voice_host.phrases.parts import Values

JOINT, MENDED, BEGUN_AGAIN, SLIP_SEAT = "joint", "mended", "begun again", "slip's seat"
"""Among a phrase's values, the marks of its turns."""
FIRM = "firm"
"""And of words that plainly take something back."""
MAY_LACK_ITS_SEAT = Nominate
"""Even before another command: "nominate eight" is easily heard as "nominate"."""
AMOUNTS = ("whole", "tenths", "hundredths", "digit", "number", "unit", "team")

_MOST_ADDED_SECONDS = 600
_THOUSAND = 1000
_VARIED_BY = {"winner": "team", "status": "about", "beat": "pace"}
"""The argument that a key such as `winner.red` sets."""

_Said = dict[str, list[Any]]


class _Reading(NamedTuple):
    saying: Saying
    cost: tuple[int, ...]
    """Of two readings, the cheaper is meant."""


def sayings_from(readings: Iterable[Values]) -> set[Saying]:
    """The meanings of one phrase's plainest readings. More than one means that it is unclear."""
    found = list(filter(None, map(_reading, readings)))
    breaths = [(each, each.saying) for each in found if isinstance(each.saying, Breath)]
    plain = _cheapest([each for each in found if not isinstance(each.saying, Breath)]) or (
        _cheapest([each for each, breath in breaths if breath.is_mended])
        | _cheapest([each for each, breath in breaths if not breath.is_mended])
    )
    if len(plain) > 1:  # Asked for a seat, the host says its number.
        plain.discard(BareSeat(UNSURE_SEAT))
    unsure = {each for each in plain if any(map(_has_unsure_seat, commands_in(each)))}
    return set(map(_to_ask_about, unsure)) or plain


def asides_in(values: Values) -> int:
    return sum(argument == ASIDE for argument, _ in values)


def _cheapest(readings: list[_Reading]) -> set[Saying]:
    least = min((each.cost for each in readings), default=())
    return {each.saying for each in readings if each.cost == least}


def _has_unsure_seat(command: Command | None) -> bool:
    args = command.args if command else {}
    return UNSURE_SEAT in [*map(args.get, ("seat", "by", "instead_of")), *args.get("seats", ())]


def _to_ask_about(saying: Saying) -> Saying:
    def asked(command: Command | None) -> Command | None:
        if command is None or not _has_unsure_seat(command):
            return command
        return None if command.args.get("by") == UNSURE_SEAT else in_doubt(command)

    commands = tuple(map(asked, commands_in(saying)))
    if isinstance(saying, Breath):
        return Breath(commands, saying.is_mended)
    return commands[0] or Breath(commands)


def _reading(values: Values) -> _Reading | None:
    clauses: list[_Said] = [defaultdict(list)]
    for argument, value in values:
        if argument == JOINT:
            clauses.append(defaultdict(list))
        clauses[-1][argument].append(value)
    meant = [list(_commands(said)) for said in clauses]
    slips = sum(len(said[MENDED]) + 2 * len(said[BEGUN_AGAIN]) for said in clauses)
    commands = [command for each in meant for command in each]
    if not all(meant):
        return None
    plainness = asides_in(values), -sum(len(said[OWN]) for said in clauses)
    if len(commands) == 1 and not slips:
        return _Reading(commands[0], plainness)
    if not _make_one_breath(commands, clauses, [each[-1] for each in meant]):
        return None
    cost = sum(each.lacks_seat for each in commands), len(clauses), slips, *plainness
    if commands[-1].lacks_seat and any(each.name == commands[-1].name for each in commands[:-1]):
        commands.pop()  # «Фол пятому, это третий фол».
    # What is said twice over is meant once. But two unsure seats are two questions.
    once = [c for n, c in enumerate(commands) if c not in commands[:n] or _has_unsure_seat(c)]
    return _Reading(Breath(tuple(once), is_mended=bool(slips)), cost)


def _make_one_breath(commands: list[Command], clauses: list[_Said], ends: list[Command]) -> bool:
    """Any words at all can be cut into commands, unless each must be whole and plain."""
    counts = [each for each in commands if isinstance(each, Count | Voters)]
    if len(commands) > MOST_COMMANDS or (len(counts) > 1 and not all(c.seat for c in counts)):
        return False
    if any(each.lacks_seat and not isinstance(each, MAY_LACK_ITS_SEAT) for each in commands[:-1]):
        return False
    if any(isinstance(each, Undo | Redo) for each in commands[1:]):
        return False
    if any(one.asks and isinstance(other, Next) for one, other in pairwise(commands)):
        return False  # «Кто играет следующую».
    return all(
        _is_plain(said, command, ends[:place], is_alone=len(ends) == 1)
        for place, (said, command) in enumerate(zip(clauses, ends, strict=True))
    )


def _is_plain(said: _Said, command: Command, earlier: list[Command], *, is_alone: bool) -> bool:
    is_bare_number = isinstance(command, Count) and not (command.seat or said["tally"])
    if is_bare_number and (said[BEGUN_AGAIN] or not is_alone):
        return False
    if said[MENDED] and len(set(said["seats"])) < len(said["seats"]):
        return False
    if said[BEGUN_AGAIN] in ([], [command.name]):
        return True
    # «Фол первому, ой, отмена» must not undo the command before it.
    if isinstance(command, Undo | Redo) or any(each.name == command.name for each in earlier):
        return False
    return bool(said[FIRM]) or command.args.get("seat") == next(iter(said[SLIP_SEAT]), None)


def _commands(said: _Said) -> Iterator[Command]:
    name, _, variant = said[COMMAND][-1].partition(".")
    args = {argument: each[0] for argument, each in said.items() if each}
    args["seats"] = [*said["don"], *said["mafia"], *said["sheriff"], *said["seats"]]
    if variant:
        args.setdefault(_VARIED_BY[name], variant)
    if said[SLIP_SEAT] and COMMANDS[name].needs_seat and said[BEGUN_AGAIN] != [name]:
        args.setdefault("seat", args[SLIP_SEAT])  # «Фол пятому, вернее, технический».
    if name == "bonus":
        args["points"] = _points(said)
    elif name == "add_time":
        args["seconds"] = _seconds(said)
        if not 0 < args["seconds"] <= _MOST_ADDED_SECONDS:
            return
    elif said["digit"] or said["number"]:
        args["number" if name == "deck" else "night"] = _number(said)
    for seat in said["each"] or [args.get("seat")]:
        yield command_named(name, args | {"seat": seat})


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
