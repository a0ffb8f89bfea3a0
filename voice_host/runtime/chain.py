"""The commands of one breath are given in turn, and wait while a question about one is open."""

from collections.abc import Iterable
from dataclasses import dataclass

from voice_host.messages.commands import Command, No, Source
from voice_host.messages.events import Accepted
from voice_host.messages.outputs import Mark, Output


@dataclass
class Chain:
    waiting: list[Command | None]
    """None has to be asked for again."""
    source: Source
    began: float | None
    is_under_way: bool = False
    _given: Command | None = None

    def __post_init__(self) -> None:
        # A foul may be given at any time, so the question about its seat holds up nothing sure.
        self.waiting.sort(key=lambda each: not each or (each.lacks_seat and each.any_step))

    def take_next(self) -> Command | None:
        self._given = self.waiting.pop(0)
        return self._given

    def watch(self, outputs: Iterable[Output]) -> None:
        for output in outputs:
            if self._given and _shows_taken(output, self._given):
                self._given = None

    def drop_what_hung_on_a_failure(self) -> bool:
        """After a refused nomination the vote must not begin, but a foul still counts."""
        if self._given is None:
            return False
        before, self._given = self.waiting, None
        self.waiting = [each for each in before if each and each.any_step]
        return self.waiting != before


def _shows_taken(output: Output, given: Command) -> bool:
    """It may have been completed by an answer, and a bare number becomes what was asked for."""
    if isinstance(output, Accepted) and not isinstance(output.command, No):
        return output.command.name == given.name or bool(given.answers and output.command.answers)
    return output == Mark(taken=True) and bool(given.answers)
