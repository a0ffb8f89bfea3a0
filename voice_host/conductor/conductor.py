"""The conductor: takes commands, the time and "that has been spoken", and returns outputs."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from voice_host.conductor import lines
from voice_host.conductor.dialogue import AnswerWindow, Aside, Dialogue
from voice_host.conductor.events import changes, event, phase
from voice_host.conductor.moves import play
from voice_host.conductor.record import Record
from voice_host.conductor.setup import KnownDeck
from voice_host.conductor.steps import Steps
from voice_host.engine.roles import SEATS
from voice_host.engine.state import SHOOTING_NIGHT, IllegalMoveError, Stage, Table
from voice_host.messages.commands import Command, Question, Source
from voice_host.messages.outputs import Cue, Entry, Hush, Line, Mark, NewGame, Output, Refusal

FindDeck = Callable[[int], KnownDeck | None]
_KEEP_THE_PAUSE = frozenset({"foul", "remove", "undo"})


class Conductor:
    def __init__(self, record: Record, find_deck: FindDeck = lambda _: None) -> None:
        self.record = record
        self.revealed = False
        self._find_deck = find_deck
        self._dialogue = Dialogue(record.setup.timers.answer)
        self.steps = Steps(record, self._dialogue)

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

    def command(self, command: Command, now: float, source: Source) -> list[Output]:
        """Obey the command, ask about it, or refuse it with the reason."""
        try:
            return self.attempt(command, now, source)
        except IllegalMoveError as error:
            reason = lines.refusal(error)
            if command.secret or self._is_early_result(command, source):
                return [Mark(taken=False, reason=reason)]
            self._dialogue.send(Refusal(reason))
            self._dialogue.say([reason])
            if self.table.stage in lines.QUESTIONS:
                self._ask_again(now)
            return self._dialogue.collect()

    def attempt(self, command: Command, now: float, source: Source) -> list[Output]:
        """Like `command`, but a refusal raises `IllegalMoveError` and leaves no trace."""
        if command.secret:
            self._write(Entry("command", command))
            self._dialogue.send(Mark(taken=True))
        elif self._is_early_result(command, source):
            self._write(Entry("early_result", command))
            self._dialogue.send(Mark(taken=True))
        else:
            self._dispatch(command, now, source)
        return self._dialogue.collect()

    def unsure(self, now: float) -> list[Output]:
        """The host said something that could not be made out."""
        self._dialogue.say([Cue("say_again")], perishable=True)
        self._ask_again(now)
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
        aside, countdown = self._dialogue.aside, self.steps.countdown
        if aside and aside.lapses is not None and now >= aside.lapses:
            self._give_up(aside, now)
        self.steps.warn_if_due(now)
        if countdown and countdown.expired(now):
            before = self.table
            self._write(Entry("timeout"))
            self._dialogue.send(*changes(before, self.table))
            self._dialogue.say(lines.news(before, self.table, self.record.setup))
            self.steps.begin(now)
        elif countdown and countdown.take_note(now):
            self._note_time(now)
        return self._dialogue.collect()

    def note_time(self, now: float) -> list[Output]:
        """Keep what is left of the speech, before the program ends."""
        self._note_time(now)
        return self._dialogue.collect()

    def interrupt(self, now: float, why: Cue) -> list[Output]:
        """Pause, because something outside the game has gone wrong."""
        if self.record.is_unfinished and not self.steps.paused:
            self._stop_clock(now)
            if self.table.stage in SHOOTING_NIGHT:
                self.steps.begin(now)
        self._dialogue.say([why])
        return self._dialogue.collect()

    def restore(self, now: float) -> list[Output]:
        """Take up a game read from its journal: paused, and saying where it stands."""
        table = self.table
        self.steps.paused = table.stage is not Stage.OVER
        if self.steps.paused:
            self.steps.begin(now)
        left = self._left(now)
        self._dialogue.send(
            event(
                "restored", phase=phase(table), number=table.day, alive=list(table.alive),
                fouls=list(table.fouls), speaker=table.speaker, seconds=left,
            )
        )  # fmt: skip
        self._dialogue.say(lines.whereabouts(table, left), perishable=True)
        return self._dialogue.collect()

    def remark(self, *words: Line) -> list[Output]:
        self._dialogue.say(words, perishable=True)
        return self._dialogue.collect()

    def _dispatch(self, command: Command, now: float, source: Source) -> None:
        aside = self._dialogue.aside
        late = self.steps.just_after_timer(now)
        if aside and aside.question == "confirm" and command.name in ("yes", "no"):
            if command.name == "no":
                self._heard(command)
                self._give_up(aside, now)
                return
            command, source, late = aside.command, "hand", aside.just_after_timer
            self._dialogue.drop_question()
        elif aside and aside.question == "seat" and (seat := _bare_seat(command)):
            command, late = replace(aside.command, seat=seat), aside.just_after_timer
        elif self.table.stage is Stage.NIGHT_RESULT and (seat := _bare_seat(command)):
            command = Command("shot", seat=seat)
        elif self.table.stage is Stage.LIFT and command.name == "count" and command.seat is None:
            command = Command("lift", count=command.count)

        if command.lacks_seat and source != "script":
            self._ask_for_seat(command, late)
        elif source == "voice" and (doubts := self._confirmation(command, late)):
            self._dialogue.ask_aside(Aside("confirm", command, doubts, late))
        else:
            self._obey(command, now, late)

    def _ask_for_seat(self, command: Command, late: bool) -> None:
        refusals = []
        for seat in self.table.alive:
            try:
                play(self.record.game, replace(command, seat=seat), just_after_timer=late)
            except IllegalMoveError as error:
                refusals.append(error)
        if len(refusals) == len(self.table.alive):
            raise next((error for error in refusals if not error.details), refusals[0])
        self._dialogue.ask_aside(Aside("seat", command, (Cue("which_seat"),), late))

    def _confirmation(self, command: Command, late: bool) -> tuple[Line, ...]:
        """What to ask first; nothing, unless the command takes a seat out or ends a game."""
        if command.name == "new_game":
            self._require_room_for_new_game()
            return (Cue("confirm.new_game"),)
        if command.name == "deck":
            deck = self._deck(command)
            play(self.record.game, command, deck and deck.deal)
            words = (Cue("deck"), Cue("number", command.number), Cue("confirm.deck"))
            return words if deck and deck.played else ()
        if self._own_business(command):
            return ()
        before, after = self.table, play(self.record.game, command, just_after_timer=late).table
        grave = (before.alive, before.removed, before.winner) != (
            after.alive,
            after.removed,
            after.winner,
        )
        return tuple(lines.confirmation(command, before, after)) if grave else ()

    def _obey(self, command: Command, now: float, late: bool) -> None:
        interrupted = self._dialogue.aside
        if handle := self._own_business(command):
            handle(command, now)
        else:
            self._move(command, now, late)
        if interrupted and self._dialogue.aside is interrupted and command.name != "repeat":
            self._dialogue.drop_question()

    def _own_business(self, command: Command) -> Callable[[Command, float], None] | None:
        """The handler, for a command that is no move in the game."""
        if command.name == "next" and self.table.stage is Stage.OVER:
            return self._reveal
        if command.name == "next" and self.steps.paused and self.table.stage in SHOOTING_NIGHT:
            return self._resume
        return {
            "pause": self._pause,
            "resume": self._resume,
            "repeat": self._repeat,
            "status": self._status,
            "beat": self._change_beat,
            "undo": self._undo,
            "new_game": self._close,
        }.get(command.name)

    def _move(self, command: Command, now: float, late: bool) -> None:
        before = self.table
        deck = self._deck(command)
        late &= command.name == "nominate"
        self._write(Entry("command", command, self._left(now), deck and deck.deal, late))
        words = [
            *lines.readback(command, before, self.table),
            *lines.news(before, self.table, self.record.setup),
        ]
        if deck:
            words += [Cue("deck_was_played")] * deck.played + [Cue("scan_your_cards")]
        self._follow(command, before, words, now)

    def _undo(self, command: Command, now: float) -> None:
        before, moments = self.table, self.record.past[-1:]
        self._write(Entry("command", command, self._left(now)))
        self.revealed &= self.table.stage is Stage.OVER
        words = [Cue(f"undone.{moments[0].command.name}")]
        words += [Cue("back", seat) for seat in self.table.alive if seat not in before.alive]
        self._follow(command, before, words, now)

    def _follow(self, command: Command, before: Table, words: Sequence[Line], now: float) -> None:
        after = self.table
        self._heard(command)
        self._dialogue.send(*changes(before, after))
        if (before.step, before.stage, before.speaker) == (after.step, after.stage, after.speaker):
            self._dialogue.say(words)
            return
        self._dialogue.drop_question()
        self._dialogue.send(Hush())
        self._dialogue.say(words)
        if self.steps.paused and (
            command.name not in _KEEP_THE_PAUSE or not self.record.is_unfinished
        ):
            self.steps.paused = False
            self._dialogue.send(event("resumed"))
        self.steps.begin(now)

    def _pause(self, command: Command, now: float) -> None:
        self._stop_clock(now, command)
        self._dialogue.say([Cue("paused")])

    def _stop_clock(self, now: float, command: Command | None = None) -> None:
        self._note_time(now)
        if command:
            self._heard(command)
        self.steps.pause(now)
        self._dialogue.drop_question()
        self._dialogue.send(event("paused"))

    def _resume(self, command: Command, now: float) -> None:
        if not self.steps.paused:
            raise IllegalMoveError("not_paused")
        self._heard(command)
        self._dialogue.send(event("resumed"), Hush())
        self._dialogue.say([Cue("resumed")])
        self.steps.resume(now)

    def _repeat(self, command: Command, now: float) -> None:
        self._heard(command)
        if self.table.stage is Stage.CALL and not self.steps.paused:
            self._dialogue.send(Hush())
            self.steps.begin(now)
        elif not self._ask_again(now):
            self._dialogue.say(self._dialogue.last_said or [Cue("nothing_to_repeat")])

    def _status(self, command: Command, now: float) -> None:
        self._heard(command)
        self._dialogue.say(
            lines.status(command.about, self.table, self._left(now)), perishable=True
        )

    def _change_beat(self, command: Command, _now: float) -> None:
        self._write(Entry("command", command))
        self._heard(command)
        self._dialogue.say([Cue(f"beat_{command.pace}")])

    def _reveal(self, command: Command, _now: float) -> None:
        deal = self.record.game.secrets.deal
        if deal is None:
            raise IllegalMoveError("no_roles_to_reveal")
        self.revealed = True
        self._heard(command)
        self._dialogue.send(event("roles", roles={str(seat): deal.role(seat) for seat in SEATS}))
        self._dialogue.say(lines.roles(deal))

    def _close(self, command: Command, _now: float) -> None:
        self._require_room_for_new_game()
        self._write(Entry("command", command))
        self._heard(command)
        self._dialogue.send(Hush(), NewGame())

    def _require_room_for_new_game(self) -> None:
        if self.record.is_unfinished and not self.steps.paused:
            raise IllegalMoveError("game_is_on")

    def _give_up(self, aside: Aside, now: float) -> None:
        self._dialogue.drop_question()
        if aside.question == "confirm":
            self._dialogue.say([Cue("not_confirmed")])
        self._ask_again(now)

    def _ask_again(self, now: float) -> bool:
        if aside := self._dialogue.aside:
            self._dialogue.ask_aside(aside)
        elif self.question and not self.steps.paused:
            self.steps.announce(now)
        else:
            return False
        return True

    def _is_early_result(self, command: Command, source: Source) -> bool:
        early = self.table.stage in SHOOTING_NIGHT and self.table.stage is not Stage.NIGHT_RESULT
        return (
            early
            and source == "hand"
            and command.name in ("shot", "miss")
            and not command.lacks_seat
        )

    def _deck(self, command: Command) -> KnownDeck | None:
        return (
            self._find_deck(command.number) if command.name == "deck" and command.number else None
        )

    def _left(self, now: float) -> float | None:
        left = self.steps.seconds_left(now)
        return None if left is None else round(left, 2)

    def _note_time(self, now: float) -> None:
        if self.table.speaker:
            self._write(Entry("clock", left=self._left(now)))

    def _write(self, entry: Entry) -> None:
        self.record.apply(entry)
        self._dialogue.send(entry)

    def _heard(self, command: Command) -> None:
        self._dialogue.send(event("heard", command=command.name, args=command.args))


def _bare_seat(command: Command) -> int | None:
    if command.name == "count" and command.seat is None:
        return command.count
    return command.seat if command.name == "seat" else None
