"""The turns that a sentence may take in one breath: on to another command, or back over a slip."""

from collections.abc import Collection, Iterator
from functools import lru_cache

from voice_host.messages.breath import MOST_COMMANDS
from voice_host.messages.commands import COMMANDS, BareSeat, No, Yes
from voice_host.phrases.language import phrase_file
from voice_host.phrases.lexicon import COMMAND, Grammar, command_name
from voice_host.phrases.meanings import (
    AMOUNTS,
    BEGUN_AGAIN,
    FIRM,
    JOINT,
    MAY_LACK_ITS_SEAT,
    MENDED,
    SLIP_SEAT,
)
from voice_host.phrases.parts import Chain, Choice, Part, Values, Way, may_end
from voice_host.phrases.reading import Ways

_LISTS = ("seats", "each")
_NUMBERS = ("seat", "by", "count", "instead_of")
_MOST_SLIPS = 2
_TURNS_KEPT = 1000


class Turns:
    """Each turn is a way that has already dropped the values which the host takes back."""

    def __init__(self, grammar: Grammar, names: Collection[str]) -> None:
        """`names` are the commands that may be said."""
        self._source = source = phrase_file(grammar.language, "breath")
        self._part = part = grammar.templates.part
        self._for_each = [
            grammar.phrase(name, *templates)
            for name, templates in source["for_each"].items()
            if name in names
        ]
        following = {name for name in names if _may_go_on(name)} - {BareSeat.name}
        plain = (each for key, each in grammar.commands.items() if command_name(key) in following)
        self._closers = grammar.closers
        self._command = Chain(Choice(*plain, *self._for_each), self._closers)
        self._clipped = {
            name: grammar.phrase(name, template) for name, template in source["clipped"].items()
        }
        self.openings = [grammar.with_asides(each) for each in self._for_each]
        """The phrases that are several commands at once."""
        self._joint, self._slip = part(source["joint"]), part(source["slip"]["any"])
        self._plain_slip = part(source["slip"]["plain"])
        self._after_a_mend = part(source["after_a_mend"])
        self._after_values = lru_cache(_TURNS_KEPT)(self._turns)
        self.added_to = lru_cache(_TURNS_KEPT)(self._added_to)

    @property
    def parts(self) -> list[Part]:
        """All that a turn can be made of."""
        mends = map(self._part, self._source["mends"].values())
        slips = self._slip, self._plain_slip, self._after_a_mend
        return [self._joint, *slips, *mends, *self._for_each, *self._clipped.values()]

    def _added_to(self, ways: Ways) -> Ways:
        return ways.union(*map(self._of, ways))

    def _of(self, way: Way) -> Iterator[Way]:
        rest, values = way
        fresh, mends = self._after_values(values, may_end(rest))
        yield from fresh
        yield from (((*mend, *rest), kept) for mend, kept in mends)

    def _turns(self, values: Values, is_whole: bool) -> tuple[list[Way], list[Way]]:
        """Those that are all the rest, and those after which this command goes on."""
        arguments = [argument for argument, _ in values]
        begins = max((n + 1 for n, each in enumerate(arguments) if each == JOINT), default=0)
        earlier, current = values[:begins], values[begins:]
        name = command_name(str(dict(current).get(COMMAND, "")))
        if not (name and _may_go_on(name)) or arguments[-1] in (MENDED, FIRM):
            return [], []
        fresh: list[Way] = []
        if (
            is_whole
            and _may_be_followed(name, current)
            and arguments.count(JOINT) + 1 < MOST_COMMANDS
        ):
            following = filter(None, [self._command, self._clipped.get(name)])
            fresh += [((self._joint, each), (*values, (JOINT, 1))) for each in following]
        if arguments.count(MENDED) + arguments.count(BEGUN_AGAIN) >= _MOST_SLIPS:
            return fresh, []
        seat = tuple((SLIP_SEAT, value) for argument, value in current if argument == "seat")
        slip = self._slip if is_whole else self._plain_slip
        fresh.append(((slip, self._command), (*earlier, (BEGUN_AGAIN, name), *seat)))
        numbers = [each for each in current if each[0] in (*_NUMBERS, *_LISTS, *AMOUNTS)]
        mid_way: list[Way] = []
        for template, kept in self._mends(name, current):
            mend = self._slip, self._part(template), self._after_a_mend
            stay = (*earlier, *kept, (MENDED, 1))
            is_latest = not numbers or kept.count(numbers[-1]) < current.count(numbers[-1])
            if is_latest and not (is_whole and numbers and numbers[-1][0] in AMOUNTS):
                mid_way.append((mend, stay))
            elif is_whole:  # An earlier number, or a whole amount, is said again to end it.
                fresh.append(((*mend, self._closers), stay))
        return fresh, mid_way

    def _mends(self, name: str, said: Values) -> Iterator[tuple[str, Values]]:
        """What may be said again, and the values that then stay."""
        mends, arguments = self._source["mends"], [argument for argument, _ in said]

        def without(*dropped: str) -> Values:
            return tuple(each for each in said if each[0] not in dropped)

        for argument in set(arguments) & set(mends):
            yield mends[argument], without(argument)
        if name == "winner" or (name in mends and set(arguments) & set(AMOUNTS)):
            yield mends[name], without(*AMOUNTS)
        numbers = [n for n, each in enumerate(arguments) if each in (*_NUMBERS, *_LISTS)]
        if not numbers or set(arguments[numbers[-1] :]) & set(AMOUNTS):
            return
        last, argument = numbers[-1], arguments[numbers[-1]]
        kind = "seat" if argument in _LISTS else "count" if argument == "count" else "cardinal"
        yield f"{{{kind}:{argument}}}", said[:last] + said[last + 1 :]  # The latest number.
        if (length := arguments.count(argument)) > 1:
            another = f" [<and>] {{seat:{argument}}}"
            yield f"{{seat:{argument}}}{another * (length - 1)}", without(argument)


def _may_be_followed(name: str, said: Values) -> bool:
    """A bare seat, or a command that lacks its seat, is only the beginning of something."""
    has_seat = any(argument in ("seat", "each", SLIP_SEAT) for argument, _ in said)
    may_lack_it = name == MAY_LACK_ITS_SEAT.name or not COMMANDS[name].needs_seat
    return name != BareSeat.name and (has_seat or may_lack_it)


def _may_go_on(name: str) -> bool:
    return COMMANDS[name].spoken and COMMANDS[name] not in (Yes, No)
