"""Speaking and asking: what has been said, which question is open, and until when."""

import itertools
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from voice_host.conductor.events import event
from voice_host.messages.commands import Command, Question
from voice_host.messages.outputs import Call, Line, Output, Say

_RECOGNITION_ALLOWANCE = 1.5  # An answer begun in time still has to be finished and recognised.
_SEAT_PATIENCE = 30
_tickets = itertools.count()  # Shared, since one game's speech may end during the next game.


class AnswerWindow(NamedTuple):
    """While it is open, the answer to `question` needs no wake word."""

    question: Question
    opens: float
    closes: float


@dataclass
class Aside:
    """A question about one command: its missing seat, or its confirmation."""

    question: Question
    command: Command
    lines: tuple[Line, ...]
    just_after_timer: bool
    lapses: float | None = None


class Dialogue:
    def __init__(self, answer_seconds: float) -> None:
        self._answer_seconds = answer_seconds
        self._asking: tuple[int, Question] | None = None
        self._outbox: list[Output] = []
        self.last_said: tuple[Line, ...] = ()
        self.window: AnswerWindow | None = None
        self.aside: Aside | None = None

    def send(self, *outputs: Output) -> None:
        self._outbox += outputs

    def acknowledge(self, command: Command) -> None:
        self.send(event("heard", command=command.name, args=command.args))

    def collect(self) -> list[Output]:
        outputs, self._outbox = self._outbox, []
        return outputs

    def say(self, lines: Iterable[Line], *, perishable: bool = False) -> int:
        ticket = next(_tickets)
        if spoken := tuple(lines):
            self.send(Say(spoken, ticket, perishable))
            earlier = [line for out in self._outbox if isinstance(out, Say) for line in out.lines]
            self.last_said = tuple(line for line in earlier if not isinstance(line, Call))
        return ticket

    def ask(self, question: Question, lines: Iterable[Line]) -> int:
        self.window = None
        self._asking = self.say(lines, perishable=True), question
        return self._asking[0]

    def ask_aside(self, aside: Aside) -> None:
        self.aside, aside.lapses = aside, None
        self.ask(aside.question, aside.lines)

    def drop_question(self) -> None:
        self.aside = self.window = self._asking = None

    def spoken(self, ticket: int, now: float) -> None:
        """The window opens only now, or the question's own last word would answer it."""
        if self._asking and self._asking[0] == ticket:
            question, self._asking = self._asking[1], None
            self.window = AnswerWindow(question, now, now + self._answer_seconds)
            self.send(event("asks", **{"for": question}))
            if self.aside:
                patience = _RECOGNITION_ALLOWANCE if question == "confirm" else _SEAT_PATIENCE
                self.aside.lapses = self.window.closes + patience
