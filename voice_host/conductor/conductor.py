"""The conductor: takes commands, the time and "that has been spoken", and returns outputs."""

from collections.abc import Callable

from voice_host.conductor import intent, lines
from voice_host.conductor.dialogue import AnswerWindow, Aside, Dialogue
from voice_host.conductor.events import changes, restored
from voice_host.conductor.housekeeping import Housekeeping
from voice_host.conductor.record import Record
from voice_host.conductor.setup import KnownDeck
from voice_host.conductor.steps import Steps
from voice_host.engine.state import NIGHT, IllegalMoveError, Stage, Table
from voice_host.messages.commands import Command, Question, Source
from voice_host.messages.outputs import Cue, Entry, Hush, Line, Mark, Output, Refusal

FindDeck = Callable[[int], KnownDeck | None]
_KEEP_THE_PAUSE = frozenset({"foul", "remove", "undo"})


class Conductor:
    def __init__(self, record: Record, find_deck: FindDeck = lambda _: None) -> None:
        self.record = record
        self._find_deck = find_deck
        self._dialogue = Dialogue(record.setup.timers.answer)
        self.steps = Steps(record, self._dialogue)
        self._housekeeping = Housekeeping(record, self._dialogue, self.steps)

    @property
    def table(self) -> Table:
        return self.record.game.table

    @property
    def question(self) -> Question | None:
        aside = self._dialogue.aside
        return aside.question if aside else lines.QUESTIONS.get(self.table.stage)

    @property
    def window(self) -> AnswerWindow | None:
        return self._dialogue.window

    @property
    def revealed(self) -> bool:
        return self._housekeeping.revealed

    def command(self, command: Command, now: float, source: Source) -> list[Output]:
        """Obey the command, ask about it, or refuse it with the reason."""
        try:
            return self.attempt(command, now, source)
        except IllegalMoveError as error:
            reason = lines.refusal(error)
            if self._is_silent(command, source):
                return [Mark(taken=False, reason=reason)]
            self._dialogue.send(Refusal(reason))
            self._dialogue.say([reason])
            if self.table.stage in lines.QUESTIONS:
                self.steps.ask_again(now)
            return self._dialogue.collect()

    def attempt(self, command: Command, now: float, source: Source) -> list[Output]:
        """Like `command`, but a refusal raises `IllegalMoveError` and leaves no trace."""
        aside = self._dialogue.aside
        if self._is_silent(command, source):
            self.steps.write(Entry("command" if command.secret else "early_result", command))
            self._dialogue.send(Mark(taken=True))
        elif aside and aside.question == "confirm" and command.name == "yes":
            self._dialogue.drop_question()
            self._obey(aside.command, now, late=aside.just_after_timer)
        elif aside and aside.question == "confirm" and command.name == "no":
            self._dialogue.acknowledge(command)
            self._give_up(aside, now)
        else:
            self._consider(command, now, source)
        return self._dialogue.collect()

    def unsure(self, now: float) -> list[Output]:
        """The host said something that could not be made out."""
        self._dialogue.say([Cue("say_again")], perishable=True)
        self.steps.ask_again(now)
        return self._dialogue.collect()

    def spoken(self, ticket: int, now: float) -> list[Output]:
        self._dialogue.spoken(ticket, now)
        self.steps.spoken(ticket, now)
        result = self.record.early_result
        if result and self.table.stage is Stage.NIGHT_RESULT and self.steps.announced:
            self.record.early_result = None
            return self.command(result, now, "hand")
        return self._dialogue.collect()

    def tick(self, now: float) -> list[Output]:
        aside = self._dialogue.aside
        if aside and aside.lapses is not None and now >= aside.lapses:
            self._give_up(aside, now)
        self.steps.tick(now)
        return self._dialogue.collect()

    def note_time(self, now: float) -> list[Output]:
        """Keep what is left of the speech, before the program ends."""
        self.steps.note_time(now)
        return self._dialogue.collect()

    def interrupt(self, now: float, why: Cue) -> list[Output]:
        """Pause, because something outside the game has gone wrong."""
        if self.record.is_unfinished and not self.steps.paused:
            self.steps.note_time(now)
            self.steps.pause(now)
            if self.table.stage in NIGHT:
                self.steps.begin(now)
        return self.remark(why)

    def restore(self, now: float) -> list[Output]:
        """Take up a game read from its journal: paused, and saying where it stands."""
        if self.record.is_unfinished:
            self.steps.paused = True
            self.steps.begin(now)
        left = self.steps.seconds_left(now)
        self._dialogue.send(restored(self.table, left))
        return self.remark(*lines.whereabouts(self.table, left))

    def remark(self, *words: Line) -> list[Output]:
        self._dialogue.say(words, perishable=True)
        return self._dialogue.collect()

    def _consider(self, said: Command, now: float, source: Source) -> None:
        aside = self._dialogue.aside
        command = intent.in_context(said, self.table, aside)
        late = (
            aside.just_after_timer
            if aside and command != said
            else self.steps.just_after_timer(now)
        )
        if command.lacks_seat and source != "script":
            intent.require_some_seat(self.record.game, command, late=late)
            self._dialogue.ask_aside(Aside("seat", command, (Cue("which_seat"),), late))
        elif source == "voice" and (doubts := self._doubts(command, late=late)):
            self._dialogue.ask_aside(Aside("confirm", command, doubts, late))
        else:
            self._obey(command, now, late=late)
            if aside and self._dialogue.aside is aside and command.name != "repeat":
                self._dialogue.drop_question()

    def _doubts(self, command: Command, *, late: bool) -> tuple[Line, ...]:
        if command.name == "new_game":
            self._housekeeping.require_room_for_new_game()
            return (Cue("confirm.new_game"),)
        if command.name == "undo" or self._housekeeping.handler(command):
            return ()
        return intent.doubts(self.record.game, command, self._deck(command), late=late)

    def _obey(self, command: Command, now: float, *, late: bool) -> None:
        if handle := self._housekeeping.handler(command):
            handle(command, now)
            return
        before, past, deck = self.table, self.record.past[-1:], self._deck(command)
        late &= command.name == "nominate"
        self.steps.write(
            Entry("command", command, self.steps.seconds_left(now), deck and deck.deal, late)
        )
        after = self.table
        self._housekeeping.revealed &= after.stage is Stage.OVER
        self._dialogue.acknowledge(command)
        self._dialogue.send(*changes(before, after))

        if command.name == "undo":
            words = [*lines.undone(past[0].command, before, after)]
        else:
            words = [
                *lines.readback(command, before, after, deck),
                *lines.news(before, after, self.record.setup),
            ]
        if (before.step, before.stage, before.speaker) == (after.step, after.stage, after.speaker):
            self._dialogue.say(words)
            return
        self._dialogue.drop_question()
        self._dialogue.send(Hush())
        self._dialogue.say(words)
        if self.steps.paused and not (
            command.name in _KEEP_THE_PAUSE and self.record.is_unfinished
        ):
            self.steps.lift_pause()
        self.steps.begin(now)

    def _give_up(self, aside: Aside, now: float) -> None:
        self._dialogue.drop_question()
        if aside.question == "confirm":
            self._dialogue.say([Cue("not_confirmed")])
        self.steps.ask_again(now)

    def _is_silent(self, command: Command, source: Source) -> bool:
        return command.secret or (source == "hand" and intent.is_early_result(command, self.table))

    def _deck(self, command: Command) -> KnownDeck | None:
        return self._find_deck(command.number) if command.number else None
