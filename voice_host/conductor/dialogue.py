"""Speaking and asking: what has been said, which question is open, and until when."""

import itertools
from collections.abc import Iterable
from dataclasses import dataclass

from voice_host.messages.commands import Command, Question
from voice_host.messages.events import Accepted, Asks
from voice_host.messages.outputs import Call, Hands, Line, Output, Say

_TO_FINISH_AN_ANSWER_SECONDS = 1.5  # One begun in time has still to be recognised.
_SEAT_QUESTION_STAYS_SECONDS = 30
_tickets = itertools.count()  # Shared, since one game's speech may end during the next game.


@dataclass
class Aside:
    """A question about one command: its missing seat, or its confirmation."""

    question: Question
    command: Command
    lines: tuple[Line, ...]
    late: bool
    lapses: float | None = None


class Dialogue:
    def __init__(self, answer_seconds: float) -> None:
        self._answer_seconds = answer_seconds
        self._asking: tuple[int, Question] | None = None
        self._outbox: list[Output] = []
        self.last_said: tuple[Line, ...] = ()
        self.window: tuple[float, float] | None = None
        """While it is open, the answer needs no wake word."""
        self.aside: Aside | None = None
        self.lecture: int | None = None
        """The ticket of a long explanation that is being spoken."""

    def send(self, *outputs: Output) -> None:
        self._outbox += outputs

    def acknowledge(self, command: Command) -> None:
        self.send(Accepted(command))

    def collect(self) -> list[Output]:
        outputs, self._outbox = self._outbox, []
        return outputs

    def say(self, lines: Iterable[Line], *, perishable: bool = False) -> int:
        ticket = next(_tickets)
        if spoken := tuple(lines):
            self.send(Say(spoken, ticket, perishable))
            earlier = [line for out in self._outbox if isinstance(out, Say) for line in out.lines]
            self.last_said = tuple(line for line in earlier if not isinstance(line, Call | Hands))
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
        if ticket == self.lecture:
            self.lecture = None
        if self._asking and self._asking[0] == ticket:
            question, self._asking = self._asking[1], None
            self.window = now, now + self._answer_seconds
            self.send(Asks(question))
            if self.aside:
                is_confirmation = question == "confirm"
                extra = (
                    _TO_FINISH_AN_ANSWER_SECONDS
                    if is_confirmation
                    else _SEAT_QUESTION_STAYS_SECONDS
                )
                self.aside.lapses = self.window[1] + extra
