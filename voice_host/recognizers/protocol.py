"""What every recogniser does. Times are seconds of sound since it began, or was last reset."""

from typing import NamedTuple, Protocol

from voice_host.audio.samples import Samples
from voice_host.messages.commands import Command, Question

Span = tuple[float, float]
SHORTEST_PATIENCE = 0.38


class Attention(NamedTuple):
    """What is being listened for."""

    question: Question | None = None
    answer_window: Span | None = None
    """An answer that begins in it needs no wake word."""
    button: Span | None = None
    """Nor does any command that begins in this: the host has pressed the talk button."""
    wake_word: bool = True


class Heard(NamedTuple):
    start: float
    end: float
    command: Command | None
    """None: the host spoke, but it is safer to ask again. A doubtful seat is left out."""


class Recognizer(Protocol):
    def feed(self, samples: Samples, attention: Attention) -> list[Heard]:
        """Take the next piece of sound, and return whatever has now been heard to its end."""

    def reset(self) -> None:
        """Forget all sound so far."""


def within(span: Span | None, time: float) -> bool:
    return span is not None and span[0] <= time <= span[1]


def patience(command: Command | None) -> float:
    """How long a pause shows that the host has nothing to add to this."""
    if command is None or command.lacks_seat:
        return 1.1
    may_grow = command.name == "deck" or (command.seats is not None and len(command.seats) < 3)
    return 0.9 if may_grow else SHORTEST_PATIENCE
