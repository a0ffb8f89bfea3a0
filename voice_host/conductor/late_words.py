"""Players finish on the bell, and the host's words arrive after it: which turn they are for."""

import math
from typing import NamedTuple

from voice_host.engine.flow import next_speaker
from voice_host.engine.roles import Seat
from voice_host.engine.state import Stage, Table
from voice_host.messages import commands as do
from voice_host.messages.commands import Command, Source

_NOMINATION_AFTER_THE_BELL_SECONDS = 5
_TYPED_AHEAD_SECONDS = 1


class Arrival(NamedTuple):
    """A command as it arrived."""

    command: Command
    source: Source
    began: float
    """When the host began to say it. For any other source, when it arrived."""


class LateWords:
    def __init__(self, grace: float) -> None:
        self._grace = grace
        self.step_began = self._thanks_until = self._nominations_until = -math.inf
        self._previous_speaker: Seat | None = None
        self._passed_by: Command | None = None
        self._bell_rang = False
        self._result_told_until = self._announced_until = -math.inf
        """After an answer: when its result has been told, and then the step that follows it."""
        self._result_ticket: int | None = None

    def begin_step(self, now: float, previous_speaker: Seat | None) -> None:
        self.step_began, self._previous_speaker = now, previous_speaker
        self._thanks_until = self._nominations_until = -math.inf
        self._result_told_until = self._announced_until = -math.inf
        self._passed_by, self._bell_rang, self._result_ticket = None, False, None

    def turn_ran_out(self, now: float, seconds: float, *, turn_follows: bool) -> None:
        self._bell_rang = True
        self._nominations_until = now + max(self._grace, _NOMINATION_AFTER_THE_BELL_SECONDS)
        self._thanks_until = math.inf if turn_follows else now + self._grace_within(seconds)

    def timer_started(self, now: float, seconds: float) -> None:
        if self._thanks_until == math.inf:
            self._thanks_until = now + self._grace_within(seconds)

    def spoken(self, ticket: int, now: float, *, is_announcement: bool) -> None:
        if is_announcement or ticket == self._result_ticket:
            self._result_told_until = min(self._result_told_until, now)
        if is_announcement:
            self._announced_until = min(self._announced_until, now)

    def step_begun_by(self, command: Command, ticket: int) -> None:
        """`ticket` is of the words that tell what came of the command."""
        self._passed_by = command if isinstance(command, do.Next | do.Floor) else None
        if command.answers or isinstance(command, do.BestMove):
            self._announced_until = math.inf
        if "count" in command.answers:
            self._result_told_until, self._result_ticket = math.inf, ticket

    def forget_thanks(self) -> None:
        self._thanks_until = self._result_told_until = self._announced_until = -math.inf

    def is_thanks(self, arrival: Arrival, table: Table) -> bool:
        """Whether it is a `next` for hands or for a turn that is over, which changes nothing."""
        command, source, began = arrival
        if not isinstance(command, do.Next):
            return False
        if table.stage in (Stage.COUNT, Stage.LIFT) or self.is_during_the_last_call(arrival):
            return True
        if command.seat and command.seat != table.speaker:
            if command.seat == next_speaker(table):
                return began < self.step_began
            return command.seat == self._previous_speaker
        if source == "script" or (source == "remote" and (command.seat or not table.speaker)):
            return False  # The button said what it would do.
        if source == "voice" and began < self._announced_until:
            return True  # A judge thanks for the answer; the next step has not begun.
        # With the speaker's seat, it hands over a floor that the bell has already passed.
        return began < max(self.step_began, self._thanks_until)

    def is_during_the_last_call(self, arrival: Arrival) -> bool:
        """The game is past the count, but the table still hears the last call and the result."""
        _, source, began = arrival
        is_typed_on_hearing = began > self.step_began + _TYPED_AHEAD_SECONDS
        is_live = source == "voice" or (source == "keyboard" and is_typed_on_hearing)
        return is_live and began < self._result_told_until

    def is_late(self, arrival: Arrival) -> bool:
        """Whether any other command is meant for the turn that has just ended."""
        command, source, began = arrival
        if isinstance(command, do.AddTime | do.BestMove):
            return self._bell_rang and began < self.step_began
        if not isinstance(command, do.Nominate):
            return False
        # Typing «слово 3» and then «принят 5» is how a nomination is given to seat 3.
        may_lag = source == "voice" or (
            source == "keyboard" and isinstance(self._passed_by, do.Next)
        )
        lags = may_lag and self._passed_by is not None and began <= self.step_began + self._grace
        return lags or began <= self._nominations_until

    def _grace_within(self, turn_seconds: float) -> float:
        return min(self._grace, turn_seconds / 2)
