"""The conductor: takes commands, the time and "that has been spoken", and returns outputs."""

from typing import assert_never

from voice_host.conductor import intent, lines, reports
from voice_host.conductor.dialogue import Aside, Dialogue
from voice_host.conductor.entries import Entries, FindDeck
from voice_host.conductor.events import restored
from voice_host.conductor.late_words import Arrival
from voice_host.conductor.record import VERSION, Record
from voice_host.conductor.requests import Requests
from voice_host.conductor.steps import Steps
from voice_host.engine.ending import unjudged
from voice_host.engine.state import NIGHT, SHOOTING_NIGHT, IllegalMoveError, Stage, Table
from voice_host.engine.voting import implied_count
from voice_host.messages import commands as do
from voice_host.messages.commands import Answer, Command, Move, Question, Request, Secret, Source
from voice_host.messages.outputs import Cue, Entry, Line, Mark, Output, Refusal


class Conductor:
    def __init__(self, record: Record, find_deck: FindDeck = lambda _: None) -> None:
        self.record = record
        self._dialogue = Dialogue(record.setup.timers.answer)
        self.steps = Steps(record, self._dialogue)
        self._requests = Requests(record, self._dialogue, self.steps)
        self._entries = Entries(record, self._dialogue, self.steps, find_deck)
        if record.version < VERSION:
            self.steps.write(Entry("upgrade"))

    @property
    def table(self) -> Table:
        return self.record.game.table

    @property
    def question(self) -> Question | None:
        aside = self._dialogue.aside
        return aside.question if aside else lines.QUESTIONS.get(self.table.stage)

    @property
    def is_asking(self) -> bool:
        """For a command's seat, or for its confirmation."""
        return self._dialogue.aside is not None

    @property
    def paused(self) -> bool:
        return self.steps.paused

    @property
    def answer_window(self) -> tuple[float, float] | None:
        return self._dialogue.window

    def command(
        self, command: Command, now: float, source: Source, began: float | None = None
    ) -> list[Output]:
        """Obey the command, ask about it, or refuse it. `began`: when the host began to say it."""
        try:
            return self.attempt(command, now, source, began)
        except IllegalMoveError as error:
            return self.refuse(command, now, source, error)

    def refuse(
        self, command: Command, now: float, source: Source, error: IllegalMoveError
    ) -> list[Output]:
        reason = lines.refusal(error)
        if self._is_silent(command, source):
            return [Mark(taken=False, reason=reason)]
        self._dialogue.send(Refusal(reason))
        counts = reports.counts(self.table) if error.reason == "counts_differ" else ()
        self._dialogue.say([reason, *counts])
        if self.table.stage in lines.QUESTIONS:
            self.steps.ask_again(now)
        return self._dialogue.collect()

    def attempt(
        self, command: Command, now: float, source: Source, began: float | None = None
    ) -> list[Output]:
        """Like `command`, but a refusal raises `IllegalMoveError` and leaves no trace."""
        arrival = Arrival(command, source, now if began is None else began)
        aside = self._dialogue.aside
        if self._is_silent(command, source):
            self._entries.enter_in_silence(command, source, now)
        elif aside and _answers(arrival, aside):
            self._take_confirmation(command, aside, now)
        elif not self._take_as_thanks(arrival, now):
            self._consider(arrival, now)
            if aside and self._dialogue.aside is aside and not isinstance(command, do.Repeat):
                self._dialogue.drop_question()
        self._take_known_result(now)
        return self._dialogue.collect()

    def unsure(self, now: float) -> list[Output]:
        """The host said something that could not be made out."""
        self._dialogue.say([Cue("say_again")], perishable=True)
        self.steps.ask_again(now)
        return self._dialogue.collect()

    def spoken(self, ticket: int, now: float) -> list[Output]:
        self._dialogue.spoken(ticket, now)
        self.steps.spoken(ticket, now)
        return self._dialogue.collect()

    def tick(self, now: float) -> list[Output]:
        aside = self._dialogue.aside
        if aside and aside.lapses is not None and now >= aside.lapses:
            self._give_up(now, aloud=aside.question == "confirm")
        self.steps.tick(now)
        self._take_known_result(now)
        return self._dialogue.collect()

    def note_time(self, now: float) -> list[Output]:
        """Keep what is left of the speech, before the program ends."""
        self.steps.note_time(now)
        return self._dialogue.collect()

    def interrupt(self, now: float, why: Cue) -> list[Output]:
        """Pause, because something outside the game has gone wrong."""
        if self.record.is_unfinished and not self.steps.paused:
            self.steps.pause(now)
            if self.table.stage in NIGHT:
                self.steps.begin(now)
        return self.remark(why)

    def restore(self, now: float) -> list[Output]:
        """Take up a stored game, or one that lost its voice: paused, saying where it stands."""
        self._dialogue.drop_question()
        self._dialogue.lecture = None
        if self.record.is_unfinished:
            self.steps.paused = True
            self.steps.begin(now)
        left = self.steps.seconds_left(now)
        self._dialogue.send(restored(self.table, left))
        return self.remark(*reports.whereabouts(self.table, left))

    def remark(self, *words: Line, perishable: bool = True) -> list[Output]:
        self._dialogue.say(words, perishable=perishable)
        return self._dialogue.collect()

    def _is_silent(self, command: Command, source: Source) -> bool:
        is_by_hand = source in ("keyboard", "remote")
        takes_result_back = isinstance(command, do.Undo) and self.record.early_result is not None
        is_about_result = takes_result_back or intent.is_early_result(command, self.table)
        return command.secret or (is_by_hand and is_about_result)

    def _take_known_result(self, now: float) -> None:
        result = self.record.early_result
        if result and self.table.stage is Stage.NIGHT_RESULT and not self.paused:
            self._entries.enter(result, now, late=False)

    def _take_confirmation(self, answer: Command, aside: Aside, now: float) -> None:
        if isinstance(answer, do.No):
            self._dialogue.acknowledge(answer)
            self._give_up(now, aloud=True)
        else:
            self._dialogue.drop_question()
            self._obey(aside.command, now, now, late=aside.late)

    def _take_as_thanks(self, arrival: Arrival, now: float) -> bool:
        """Whether it only ends an explanation, or is for hands or a turn that is over."""
        is_thanks = self.steps.late_words.is_thanks(arrival, self.table)
        if self._dialogue.lecture is not None:
            self._requests.cut_lecture(now)
            is_thanks = isinstance(arrival.command, do.Next)
        if is_thanks:
            self._dialogue.acknowledge(arrival.command)
        return is_thanks

    def _take_as_last_count(self, arrival: Arrival) -> bool:
        """Whether it is a count that follows from the others, and agrees with them."""
        command = arrival.command
        if not isinstance(command, do.Count):
            return False
        may_be_the_lift = self.table.stage is Stage.LIFT and command.seat is None
        if may_be_the_lift and not self.steps.late_words.is_during_the_last_call(arrival):
            return False
        hands = implied_count(unjudged(self.table), command.seat)
        if hands is None:
            return False
        if hands != command.count:
            raise IllegalMoveError("counts_differ")
        self._dialogue.acknowledge(command)
        return True

    def _consider(self, arrival: Arrival, now: float) -> None:
        """Ask for whatever is missing or doubtful; otherwise obey."""
        aside, source = self._dialogue.aside, arrival.source
        if not (aside and aside.question == "seat") and self._take_as_last_count(arrival):
            return
        command = intent.in_context(arrival.command, self.table, aside)
        completes_a_question = aside is not None and command != arrival.command
        late = (
            aside.late if aside and completes_a_question else self.steps.late_words.is_late(arrival)
        )
        if command.lacks_seat and source != "script":
            intent.require_some_seat(self.record, command, late=late)
            self._dialogue.ask_aside(Aside("seat", command, (Cue("which_seat"),), late))
        elif doubts := self._doubts(command, source, late=late):
            self._dialogue.ask_aside(Aside("confirm", command, tuple(doubts), late))
        else:
            self._obey(command, now, arrival.began, late=late)

    def _doubts(self, command: Command, source: Source, *, late: bool) -> list[Line]:
        if isinstance(command, do.NewGame) and source == "voice":
            self._requests.require_possible(command)
            return [Cue("confirm.new_game")]
        if isinstance(command, do.NewHost) and source == "voice":
            return [Cue("confirm.new_host")]
        if isinstance(command, Request) or self._reveals(command) or self._resumes(command):
            return []
        return self._entries.doubts(command, source, late=late)

    def _obey(self, command: Command, now: float, began: float, *, late: bool) -> None:
        if self._reveals(command):
            self._requests.reveal(command)
        elif self._resumes(command):
            self._dialogue.acknowledge(command)
            self._requests.resume(now)
        elif isinstance(command, Request):
            self._requests.grant(command, now, began)
        elif isinstance(command, Move | do.Undo | do.Redo):
            self._entries.enter(command, now, late=late)
        elif isinstance(command, Answer | Secret):
            raise IllegalMoveError("nothing_was_asked")
        else:
            assert_never(command)

    def _reveals(self, command: Command) -> bool:
        return command == do.Next() and self.table.stage is Stage.OVER

    def _resumes(self, command: Command) -> bool:
        return command == do.Next() and self.paused and self.table.stage in SHOOTING_NIGHT

    def _give_up(self, now: float, *, aloud: bool) -> None:
        self._dialogue.drop_question()
        if aloud:
            self._dialogue.say([Cue("not_confirmed")])
        self.steps.ask_again(now)


def _answers(arrival: Arrival, aside: Aside) -> bool:
    """Typing the same command again means yes. Saying it again may be a doubt, so it does not."""
    if aside.question != "confirm":
        return isinstance(arrival.command, do.No)
    is_typed_again = arrival.source != "voice" and arrival.command == aside.command
    return is_typed_again or isinstance(arrival.command, do.Yes | do.No)
