"""Entering a move or a secret in the record, and telling the table what has changed."""

from collections.abc import Callable, Iterator

from voice_host.conductor import intent, lines, readbacks
from voice_host.conductor.dialogue import Dialogue
from voice_host.conductor.events import changes
from voice_host.conductor.record import Record, is_same_turn
from voice_host.conductor.setup import KnownDeck
from voice_host.conductor.steps import Steps
from voice_host.engine.game import Game
from voice_host.engine.state import IllegalMoveError, Table
from voice_host.messages import commands as do
from voice_host.messages.commands import Command, Move, Source
from voice_host.messages.outputs import Cue, Entry, Hands, Hush, Line, Mark

FindDeck = Callable[[int], KnownDeck | None]


class Entries:
    def __init__(
        self, record: Record, dialogue: Dialogue, steps: Steps, find_deck: FindDeck
    ) -> None:
        self._record = record
        self._dialogue = dialogue
        self._steps = steps
        self._find_deck = find_deck
        self._roles_warned_of: Command | None = None

    def doubts(self, command: Command, source: Source, *, late: bool) -> list[Line]:
        deck = self._deck(command)
        entry = Entry("command", command, None, deck and deck.deal, late)
        return intent.doubts(
            self._record, entry, source, deck_was_played=bool(deck and deck.played)
        )

    def enter(self, command: Move | do.Undo | do.Redo, now: float, *, late: bool) -> None:
        before, deck, left = self._record.game, self._deck(command), self._steps.seconds_left(now)
        self._steps.write(Entry("command", command, left, deck and deck.deal, late))
        self._dialogue.acknowledge(command)
        self._tell_table(command, before.table, list(self._words(command, before, deck)), now)
        if is_same_turn(before.table, self._record.game.table) and self._record.left != left:
            self._steps.set_time(now)

    def enter_in_silence(self, command: Command, source: Source, now: float) -> None:
        """A secret, or a night's result that must wait until it is asked for."""
        before = self._record.game.table
        entry = Entry("command" if command.secret else "early_result", command)
        if isinstance(command, do.EnterRoles) and source == "keyboard":
            self._warn_once_of_replacing_a_deck(entry)
        self._steps.write(entry)
        self._dialogue.send(Mark(taken=True))
        after = self._record.game.table
        if not is_same_turn(before, after) or before.alive != after.alive:
            # These roles end the game, or reopen it.
            words = list(lines.waking(before, after, self._record.setup))
            self._tell_table(command, before, words, now)

    def _warn_once_of_replacing_a_deck(self, entry: Entry) -> None:
        warned_of, self._roles_warned_of = self._roles_warned_of, None
        if self._record.game.secrets.deck and entry.command != warned_of:
            self._record.preview(entry)
            self._roles_warned_of = entry.command
            raise IllegalMoveError("roles_replace_deck")

    def _words(self, command: Command, before: Game, deck: KnownDeck | None) -> Iterator[Line]:
        record, after = self._record, self._record.game.table
        if isinstance(command, do.Undo):
            yield from readbacks.undone(record.undone[-1].move, before.table, after)
            yield from lines.waking(before.table, after, record.setup)
            return
        if isinstance(command, do.Redo):
            yield Cue("redone")
        move = record.past[-1].move
        yield from readbacks.readback(move, before.table, after)
        if deck and isinstance(command, do.LoadDeck):
            replaced = intent.replaces_roles(before, command)
            yield from readbacks.deck_remarks(
                after, was_played=deck.played, replaced_roles=replaced
            )
        if isinstance(move, do.CorrectCount | do.CorrectNominee | do.Withdraw):
            yield from lines.corrected_vote(before.table, after, record.setup)
        elif move.corrects:
            yield from lines.waking(before.table, after, record.setup)
            yield from lines.cancelled_votes(before.table, after)
        else:
            yield from lines.news(before.table, after, record.setup)
        yield from lines.late_lone_nominee(before.table, after)

    def _tell_table(self, command: Command, before: Table, words: list[Line], now: float) -> None:
        after = self._record.game.table
        self._dialogue.send(*changes(before, after))
        if is_same_turn(before, after):
            self._dialogue.say(words)
            return
        self._dialogue.drop_question()
        self._dialogue.send(Hush())
        # The last candidate's call is long, and an undo must be able to cut it.
        is_long = any(isinstance(line, Hands) for line in words)
        ticket = self._dialogue.say(words, perishable=is_long)
        if self._steps.paused and not (command.keeps_pause and self._record.is_unfinished):
            self._steps.lift_pause()
        self._steps.begin(now)
        self._steps.late_words.step_begun_by(command, ticket)

    def _deck(self, command: Command) -> KnownDeck | None:
        return self._find_deck(command.number) if isinstance(command, do.LoadDeck) else None
