"""Carrying the table through the game's steps: announcing each, timing it, pausing it."""

from voice_host.conductor import lines
from voice_host.conductor.countdown import Countdown
from voice_host.conductor.dialogue import Dialogue
from voice_host.conductor.events import event
from voice_host.conductor.record import Record
from voice_host.conductor.setup import step_seconds, turn_kind
from voice_host.engine.state import NIGHT, Stage
from voice_host.messages.outputs import Cue, Hush

_LATE_NOMINATION_SECONDS = 5


class Steps:
    def __init__(self, record: Record, dialogue: Dialogue) -> None:
        self._record = record
        self._dialogue = dialogue
        self._ticket: int | None = None
        self._floor_given = False
        self._began = 0.0
        self._fresh = False
        self.announced = True
        self.paused = False
        self.countdown: Countdown | None = None

    def begin(self, now: float) -> None:
        """Take up the record's current step. A night step always runs in full."""
        table, left = self._record.game.table, self._record.left
        seconds = step_seconds(table, self._record.setup.timers)
        if seconds is not None and left is not None and table.stage not in NIGHT:
            seconds = left
        warns = turn_kind(table) in ("speech", "tie", "last_word")
        self.countdown = None if seconds is None else Countdown(seconds, warns=warns)
        self._began, self._fresh = now, left is None
        self._ticket, self._floor_given, self.announced = None, False, False
        if not self.paused or table.stage is Stage.OVER:
            self.announce(now)

    def announce(self, now: float) -> None:
        record, table = self._record, self._record.game.table
        if table.speaker and not self._floor_given:
            self._floor_given = True
            seconds = round(self.seconds_left(now) or 0, 1)
            self._dialogue.send(
                event("floor", seat=table.speaker, seconds=seconds, kind=turn_kind(table))
            )
        words = lines.announcement(table, record.setup, record.beat)
        if question := lines.QUESTIONS.get(table.stage):
            self._ticket = self._dialogue.ask(question, words)
        else:
            self._ticket = self._dialogue.say(words, perishable=True)

    def spoken(self, ticket: int, now: float) -> None:
        if ticket == self._ticket:
            self._ticket, self.announced = None, True
            if self.countdown:
                self.countdown.run(now)

    def pause(self, now: float) -> None:
        self.paused, self._ticket = True, None
        self._dialogue.send(Hush())
        if self.countdown:
            self.countdown.stop(now)

    def resume(self, now: float) -> None:
        self.paused = False
        if self.announced and self.countdown:
            self.countdown.run(now)
        else:
            self.announce(now)

    def warn_if_due(self, now: float) -> None:
        if self.countdown and self.countdown.take_warning(now) and not self.countdown.expired(now):
            self._dialogue.say([Cue("ten_seconds")], perishable=True)

    def seconds_left(self, now: float) -> float | None:
        return self.countdown.left(now) if self.countdown else None

    def just_after_timer(self, now: float) -> bool:
        return self._fresh and now - self._began <= _LATE_NOMINATION_SECONDS
