"""Players finish on the bell, and the host's words arrive after it: which turn they are for."""

import math
from typing import NamedTuple

from voice_host.engine.roles import Seat
from voice_host.messages import commands as do
from voice_host.messages.commands import Command, Source

_NOMINATION_AFTER_THE_BELL_SECONDS = 5


class Arrival(NamedTuple):
    """A command as it arrived."""

    command: Command
    source: Source
    began: float
    """When the host began to say it. For any other source, when it arrived."""


class LateWords:
    def __init__(self, grace: float) -> None:
        self._grace = grace
        self._step_began = self._thanks_until = self._nominations_until = -math.inf
        self._previous_speaker: Seat | None = None
        self._passed_by: Command | None = None
        self._bell_rang = False
        self._result_is_being_told = False

    def step_began(self, now: float, previous_speaker: Seat | None) -> None:
        self._step_began, self._previous_speaker = now, previous_speaker
        self._thanks_until = self._nominations_until = -math.inf
        self._passed_by, self._bell_rang, self._result_is_being_told = None, False, False

    def turn_ran_out(self, now: float, seconds: float, *, turn_follows: bool) -> None:
        self._bell_rang = True
        self._nominations_until = now + max(self._grace, _NOMINATION_AFTER_THE_BELL_SECONDS)
        self._thanks_until = math.inf if turn_follows else now + self._grace_within(seconds)

    def timer_started(self, now: float, seconds: float) -> None:
        self._result_is_being_told = False
        if self._thanks_until == math.inf:
            self._thanks_until = now + self._grace_within(seconds)

    def step_begun_by(self, command: Command, *, is_turn: bool) -> None:
        self._passed_by = command if isinstance(command, do.Next | do.Floor) else None
        self._result_is_being_told = is_turn and bool(command.answers)

    def forget_thanks(self) -> None:
        self._thanks_until = -math.inf

    def is_thanks(self, arrival: Arrival, speaker: Seat | None) -> bool:
        """Whether it is a `next` for a turn that is already over, which changes nothing."""
        command, source, began = arrival
        if not isinstance(command, do.Next):
            return False
        if command.seat:
            return command.seat != speaker and command.seat == self._previous_speaker
        if source == "remote" and speaker is None:
            return False  # The button said what it would do.
        if source == "voice" and self._result_is_being_told:
            return True  # A judge thanks the table for its hands; the next turn has not begun.
        return source != "script" and began < max(self._step_began, self._thanks_until)

    def is_late(self, arrival: Arrival) -> bool:
        """Whether any other command is meant for the turn that has just ended."""
        command, source, began = arrival
        if isinstance(command, do.AddTime | do.BestMove):
            return self._bell_rang and began < self._step_began
        if not isinstance(command, do.Nominate):
            return False
        # Typing «слово 3» and then «принят 5» is how a nomination is given to seat 3.
        may_lag = source == "voice" or (
            source == "keyboard" and isinstance(self._passed_by, do.Next)
        )
        lags = may_lag and self._passed_by is not None and began <= self._step_began + self._grace
        return lags or began <= self._nominations_until

    def _grace_within(self, turn_seconds: float) -> float:
        return min(self._grace, turn_seconds / 2)
