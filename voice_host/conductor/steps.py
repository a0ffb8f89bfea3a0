"""Carrying the table through the game's steps: announcing each, timing it, pausing it."""

from voice_host.conductor import lines
from voice_host.conductor.countdown import Countdown
from voice_host.conductor.dialogue import Dialogue
from voice_host.conductor.events import changes
from voice_host.conductor.late_words import LateWords
from voice_host.conductor.record import Record
from voice_host.conductor.setup import step_seconds, turn_kind
from voice_host.engine.roles import Seat
from voice_host.engine.state import NIGHT, Stage
from voice_host.messages.events import Paused, Resumed, TurnBegan
from voice_host.messages.outputs import Cue, Entry, Hush


class Steps:
    def __init__(self, record: Record, dialogue: Dialogue) -> None:
        self._record = record
        self._dialogue = dialogue
        self._ticket: int | None = None
        self._speaker: Seat | None = None
        self._floor_given = False
        self.late_words = LateWords(record.setup.timers.grace)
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
        self.late_words.begin_step(now, self._speaker)
        self._speaker, self._ticket = table.speaker, None
        self._floor_given = self.announced = False
        if not self.paused:
            self._announce(now)

    def set_time(self, now: float) -> None:
        """The record's time for this step has changed."""
        if self.countdown and self._record.left is not None:
            self.countdown.set(self._record.left, now)
            if self.announced and not self.paused:
                self.countdown.run(now)

    def spoken(self, ticket: int, now: float) -> None:
        self.late_words.spoken(ticket, now, is_announcement=ticket == self._ticket)
        if ticket == self._ticket:
            self._ticket, self.announced = None, True
            if self.countdown:
                self.countdown.run(now)
                self.late_words.timer_started(now, self.countdown.left(now))

    def tick(self, now: float) -> None:
        if self.countdown is None:
            return
        if not self.countdown.expired(now):
            if self.countdown.take_note(now):
                self.note_time(now)
            if self.countdown.take_warning(now):
                self._dialogue.say([Cue("short.ten_seconds")], perishable=True)
        elif self._speaker and self._record.game.rules.floor_waits:
            self.countdown.stop(now)
            self.note_time(now)
            self._dialogue.say([Cue("time_is_up")], perishable=True)
        else:
            self._time_out(now)

    def note_time(self, now: float) -> None:
        if self._record.game.table.speaker:
            self.write(Entry("clock", left=self.seconds_left(now)))

    def pause(self, now: float) -> None:
        self.note_time(now)
        self.paused, self._ticket = True, None
        self.late_words.forget_thanks()
        self._dialogue.drop_question()
        self._dialogue.send(Hush(), Paused())
        if self.countdown:
            self.countdown.stop(now)

    def lift_pause(self) -> None:
        self.paused = False
        self._dialogue.send(Resumed())

    def go_on(self, now: float) -> None:
        if self.announced and self.countdown:
            self.countdown.run(now)
        elif not (self.announced and self.ask_again(now)):
            self._announce(now)

    def hold_turn(self, now: float) -> None:
        """Its timer stands until the turn is announced again, after all that is being said."""
        if self._speaker and self.countdown and not self.paused:
            self.countdown.stop(now)
            self.announced = False
            self._announce(now)

    def ask_again(self, now: float, *, in_full: bool = False) -> bool:
        """Whether there was a question. Hands that have gone up are not called for again."""
        question = lines.QUESTIONS.get(self._record.game.table.stage)
        if aside := self._dialogue.aside:
            self._dialogue.ask_aside(aside)
        elif question is None or self.paused:
            return False
        elif question == "count" and not in_full and (self.announced or self._ticket is not None):
            self._ticket = self._dialogue.ask(question, [Cue("how_many")])
        else:
            self._announce(now)
        return True

    def seconds_left(self, now: float) -> float | None:
        return round(self.countdown.left(now), 2) if self.countdown else None

    def _time_out(self, now: float) -> None:
        before, setup = self._record.game.table, self._record.setup
        self.write(Entry("timeout"))
        after = self._record.game.table
        self._dialogue.send(*changes(before, after))
        self._dialogue.say(lines.news(before, after, setup))
        self.begin(now)
        if before.speaker:
            seconds = step_seconds(before, setup.timers) or 0
            self.late_words.turn_ran_out(now, seconds, turn_follows=after.speaker is not None)

    def _announce(self, now: float) -> None:
        record, table, seconds = self._record, self._record.game.table, self.seconds_left(now)
        if table.stage is Stage.NIGHT_RESULT and record.early_result:
            return  # What is known is not asked for.
        if table.speaker and not self._floor_given:
            self._floor_given = True
            self._dialogue.send(TurnBegan(table.speaker, seconds, turn_kind(table)))
        words = lines.announcement(table, record.setup, record.beat, seconds)
        if question := lines.QUESTIONS.get(table.stage):
            self._ticket = self._dialogue.ask(question, words)
        else:
            self._ticket = self._dialogue.say(words, perishable=True)
