"""Carrying the table through the game's steps: announcing each, timing it, pausing it."""

from voice_host.conductor import lines
from voice_host.conductor.countdown import Countdown
from voice_host.conductor.dialogue import Dialogue
from voice_host.conductor.events import changes, event
from voice_host.conductor.record import Record
from voice_host.conductor.setup import step_seconds, turn_kind
from voice_host.engine.state import NIGHT
from voice_host.messages.outputs import Cue, Entry, Hush

_LATE_NOMINATION_SECONDS = 5


class Steps:
    def __init__(self, record: Record, dialogue: Dialogue) -> None:
        self._record = record
        self._dialogue = dialogue
        self._ticket: int | None = None
        self._floor_given = False
        self._late_until = -1.0
        self.announced = True
        self.paused = False
        self.countdown: Countdown | None = None

    def write(self, entry: Entry) -> None:
        """The only way in which a game changes, so that the journal misses nothing."""
        self._record.apply(entry)
        self._dialogue.send(entry)

    def begin(self, now: float) -> None:
        """Take up the record's current step. A night step always runs in full."""
        table, left = self._record.game.table, self._record.left
        seconds = step_seconds(table, self._record.setup.timers)
        if seconds is not None and left is not None and table.stage not in NIGHT:
            seconds = left
        warns = turn_kind(table) in ("speech", "tie", "last_word")
        self.countdown = None if seconds is None else Countdown(seconds, warns=warns)
        self._ticket, self._floor_given, self.announced, self._late_until = None, False, False, -1
        if not self.paused:
            self._announce(now)

    def spoken(self, ticket: int, now: float) -> None:
        if ticket == self._ticket:
            self._ticket, self.announced = None, True
            if self.countdown:
                self.countdown.run(now)

    def tick(self, now: float) -> None:
        if self.countdown is None:
            return
        if self.countdown.expired(now):
            before = self._record.game.table
            self.write(Entry("timeout"))
            after = self._record.game.table
            self._dialogue.send(*changes(before, after))
            self._dialogue.say(lines.news(before, after, self._record.setup))
            self.begin(now)
            self._late_until = now + _LATE_NOMINATION_SECONDS
            return
        if self.countdown.take_note(now):
            self.note_time(now)
        if self.countdown.take_warning(now):
            self._dialogue.say([Cue("ten_seconds")], perishable=True)

    def note_time(self, now: float) -> None:
        if self._record.game.table.speaker:
            self.write(Entry("clock", left=self.seconds_left(now)))

    def pause(self, now: float) -> None:
        self.paused, self._ticket = True, None
        self._dialogue.drop_question()
        self._dialogue.send(Hush(), event("paused"))
        if self.countdown:
            self.countdown.stop(now)

    def lift_pause(self) -> None:
        self.paused = False
        self._dialogue.send(event("resumed"))

    def go_on(self, now: float) -> None:
        if self.announced and self.countdown:
            self.countdown.run(now)
        else:
            self._announce(now)

    def ask_again(self, now: float) -> bool:
        """Whether there was a question."""
        if aside := self._dialogue.aside:
            self._dialogue.ask_aside(aside)
        elif self._record.game.table.stage in lines.QUESTIONS and not self.paused:
            self._announce(now)
        else:
            return False
        return True

    def seconds_left(self, now: float) -> float | None:
        return round(self.countdown.left(now), 2) if self.countdown else None

    def just_after_timer(self, now: float) -> bool:
        return now <= self._late_until

    def _announce(self, now: float) -> None:
        record, table = self._record, self._record.game.table
        if table.speaker and not self._floor_given:
            self._floor_given = True
            turn = {
                "seat": table.speaker,
                "seconds": self.seconds_left(now),
                "kind": turn_kind(table),
            }
            self._dialogue.send(event("floor", **turn))
        words = lines.announcement(table, record.setup, record.beat)
        if question := lines.QUESTIONS.get(table.stage):
            self._ticket = self._dialogue.ask(question, words)
        else:
            self._ticket = self._dialogue.say(words, perishable=True)
