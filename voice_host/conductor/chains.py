"""The commands of one breath are given in turn, and wait while a question about one is open."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from voice_host.messages.breath import Breath, Saying, commands_in, is_mended
from voice_host.messages.commands import Command, Move, No, Source, Undo
from voice_host.messages.events import Accepted
from voice_host.messages.outputs import Cue, Mark, Output


class Order(NamedTuple):
    command: Command | None
    """None has to be asked for again."""
    source: Source
    began: float | None


@dataclass
class _Chain:
    waiting: list[Order | Cue]
    given: Command | None = None
    """Until it has been taken."""


class Chains:
    """An answer may be a breath too, so the latest chain goes first."""

    def __init__(self) -> None:
        self._chains: list[_Chain] = []
        self._last_taken: Command | None = None

    def begin(self, saying: Saying | None, source: Source, began: float | None) -> Order | None:
        """What to give at once. The rest of a breath only joins its beginning."""
        # A foul may be given at any time, so the question about its seat holds up nothing sure.
        commands = sorted(commands_in(saying), key=lambda it: not it or it.lacks_seat & it.any_step)
        orders = [Order(each, source, began) for each in commands]
        earlier = saying.follows if isinstance(saying, Breath) else None
        if earlier and not is_mended(saying) and self._chains:
            self._chains[-1].waiting += orders
            return None
        if earlier and isinstance(self._last_taken, Move) and _is_same(earlier, self._last_taken):
            orders.insert(0, Order(Undo(), "keyboard", None))
        self._chains = [each for each in self._chains if each.waiting]
        self._chains.append(_Chain([*orders[1:]], orders[0].command))
        self._last_taken = None
        return orders[0]

    def go_on(self) -> Order | Cue | None:
        """Call while no question is open. The cue tells that something has been dropped."""
        chain = next((each for each in reversed(self._chains) if each.waiting), None)
        if chain is None:
            return None
        if chain.given:  # After a refused nomination no vote begins, but a foul still counts.
            kept = [each for each in chain.waiting if _holds_anyway(each)]
            chain.waiting = kept if kept == chain.waiting else [*kept, Cue("rest_is_dropped")]
        step = chain.waiting.pop(0)
        chain.given, self._last_taken = step.command if isinstance(step, Order) else None, None
        return step

    def watch(self, outputs: Iterable[Output]) -> None:
        for output in outputs:
            if isinstance(output, Accepted):
                self._last_taken = output.command
            for chain in self._chains:
                if chain.given and _shows_taken(output, chain.given):
                    chain.given = None


def _holds_anyway(step: Order | Cue) -> bool:
    return isinstance(step, Order) and step.command is not None and step.command.any_step


def _shows_taken(output: Output, given: Command) -> bool:
    if isinstance(output, Accepted):
        return _is_same(given, output.command) and not isinstance(output.command, No)
    return output == Mark(taken=True) and bool(given.answers)  # A night's result, typed early.


def _is_same(said: Command, taken: Command) -> bool:
    """An answer may have given it its seat, and a bare number becomes what was asked for."""
    return said.name == taken.name or bool(said.answers and said.numbers == taken.numbers)
