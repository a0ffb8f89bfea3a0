"""A game as the sum of its journal entries. Live play, resume and protocols all share this."""

import copy
from dataclasses import replace
from typing import NamedTuple, assert_never

from voice_host.conductor import version_1, version_2
from voice_host.conductor.history import Moment, return_to, was_void
from voice_host.conductor.moves import confide, play
from voice_host.conductor.setup import FASTEST_BEAT, SLOWEST_BEAT, Setup
from voice_host.engine.ending import judge
from voice_host.engine.flow import time_out
from voice_host.engine.game import Game
from voice_host.engine.speeches import with_speech_had
from voice_host.engine.state import SHOOTING_NIGHT, VOTING, IllegalMoveError, Stage, Table
from voice_host.messages import commands as do
from voice_host.messages.commands import Command, Move, Secret
from voice_host.messages.outputs import Entry

VERSION = 3
_BEAT_STEP_SECONDS = 0.25


class Correction(NamedTuple):
    day: int
    command: Command


class Record:
    def __init__(self, setup: Setup, version: int = VERSION) -> None:
        self.setup = setup
        self.version = version
        self.game = Game(Table(setup.rules))
        self.past: tuple[Moment, ...] = ()
        self.undone: tuple[Moment, ...] = ()
        self.left: float | None = None
        """Seconds last noted on the current step's timer; None if it has not run."""
        self.beat = setup.timers.call_beat
        self.early_result: do.Shot | do.Miss | None = None
        self.revealed = False
        self.closed = False
        """The host went on to a new game."""
        self._timeouts = 0
        self._left_when_interrupted: float | None = None
        self._roles_corrected: tuple[Correction, ...] = ()

    @property
    def is_unfinished(self) -> bool:
        return not self.closed and self.game.table.stage not in (Stage.SETUP, Stage.OVER)

    @property
    def knows_roles(self) -> bool:
        return self.game.secrets.deal is not None

    @property
    def next_setup(self) -> Setup:
        """For the following game, which keeps the beat that the host has settled on."""
        return replace(self.setup, timers=replace(self.setup.timers, call_beat=self.beat))

    @property
    def undo_loses_turns(self) -> bool:
        """Or a night, in which hands may be up."""
        if not self.past or self.past[-1].keeps_turns:
            return False
        return self.past[-1].timeouts != self._timeouts or self.game.table.stage is Stage.CALL

    @property
    def corrections(self) -> list[Correction]:
        """Those that stand. One of them may hold the roles."""
        moves = [
            Correction(moment.game.table.day, moment.move)
            for moment in self.past
            if _is_a_correction(moment.move, moment.game.table)
        ]
        return sorted([*moves, *self._roles_corrected], key=lambda correction: correction.day)

    def begin_under(self, setup: Setup) -> None:
        """Before the start. The deck or the roles that it has been given stay."""

        def under(game: Game) -> Game:
            return game.at(game.table._replace(rules=setup.rules))

        self.setup, self.beat = replace(setup, names=self.setup.names), setup.timers.call_beat
        self.game = under(self.game)
        self.past, self.undone = (
            tuple(each._replace(game=under(each.game)) for each in moments)
            for moments in (self.past, self.undone)
        )

    def preview(self, entry: Entry) -> Game:
        """The game as the entry would leave it, or `IllegalMoveError`."""
        trial = copy.copy(self)
        trial.apply(entry)
        return trial.game

    def apply(self, entry: Entry) -> None:
        """Take the entry, or raise `IllegalMoveError` and change nothing."""
        before = self.game.table
        match entry.kind:
            case "command":
                self._obey(entry)
            case "timeout":
                self._time_out()
            case "clock":
                self.left = entry.left
            case "early_result":
                self._keep_result(entry.command)
            case "reveal":
                self.revealed = True
            case "upgrade":
                self.version = entry.version or VERSION
            case _:
                assert_never(entry.kind)
        if self.game.table is not before:
            self._follow(before, entry)

    def _obey(self, entry: Entry) -> None:
        match command := entry.command:
            case do.Undo():
                self._undo(entry.left)
            case do.Redo():
                self._redo(entry.left)
            case do.Beat(pace):
                self._change_beat(faster=pace == "faster")
            case do.NewGame():
                self.closed = True
            case _ if isinstance(command, Secret):
                self._confide(command)
            case _ if isinstance(command, Move):
                self._move(command, entry)
            case _:
                raise IllegalMoveError("nothing_was_asked")

    def _move(self, move: Move, entry: Entry) -> None:
        game = self.game
        if isinstance(move, do.Floor) and entry.left == 0:  # It ran out, and the floor waited.
            game = game.at(with_speech_had(game.table))
        if self.version == 1:
            game = version_1.play(game, move, entry.deal, late=entry.late)
        elif self.version == 2:
            game = judge(version_2.play(game, move, entry.deal, late=entry.late))
        else:
            game = judge(play(game, move, entry.deal, late=entry.late))
        began_a_step = game.table.step != self.game.table.step
        self.past += (Moment(self.game, move, entry.left, began_a_step, self._timeouts),)
        self.game, self.left, self.undone = game, None if began_a_step else entry.left, ()
        if isinstance(move, do.AddTime):
            self.left = (self.left or 0) + move.seconds

    def _time_out(self) -> None:
        self.game, self.left = self.game.at(time_out(self.game)), None
        self._timeouts += 1
        if self.game.rules.final_last_word:
            self.game = judge(self.game)

    def _confide(self, secret: Secret) -> None:
        """Entered roles hold in the past too, so that undo skips them."""
        secrets, table = confide(self.game, secret), self.game.table
        self.game = self.game._replace(secrets=secrets)
        if isinstance(secret, do.EnterRoles) or self.version == 1:
            self.past, self.undone = (
                tuple(each._replace(game=each.game._replace(secrets=secrets)) for each in moments)
                for moments in (self.past, self.undone)
            )
        if isinstance(secret, do.EnterRoles) and self.version > 1:
            self.game = judge(self.game)
            self.left = self.left if self.game.table.step == table.step else None
            self._roles_corrected = (Correction(table.day, secret),) if table.day else ()

    def _keep_result(self, result: Command | None) -> None:
        """Anything but a result, such as an undo, takes back the one that is held."""
        if isinstance(result, do.Shot) and result.seat:
            self.game.table.require_alive(result.seat)
        self.early_result = result if isinstance(result, do.Shot | do.Miss) else None

    def _change_beat(self, *, faster: bool) -> None:
        if self.game.table.stage in SHOOTING_NIGHT:
            raise IllegalMoveError("beat_between_nights")
        beat = self.beat + (-_BEAT_STEP_SECONDS if faster else _BEAT_STEP_SECONDS)
        beat = min(max(beat, FASTEST_BEAT), SLOWEST_BEAT)
        if beat == self.beat:
            raise IllegalMoveError("beat_at_its_limit")
        self.beat = beat

    def _undo(self, left_now: float | None) -> None:
        if not self.past:
            raise IllegalMoveError("nothing_to_undo")
        before = self.game
        self.undone += (self._go_to(self.past[-1], left_now, time_added=-1),)
        self.past = self.past[:-1]
        if self.past and self.version > 1 and was_void(before, self.game):
            self._undo(left_now)

    def _redo(self, left_now: float | None) -> None:
        if not self.undone:
            raise IllegalMoveError("nothing_to_redo")
        self.past += (self._go_to(self.undone[-1], left_now, time_added=+1),)
        self.undone = self.undone[:-1]

    def _go_to(self, moment: Moment, left_now: float | None, *, time_added: int) -> Moment:
        """Return the moment that leads back here. `time_added` is the sign of an `add_time`."""
        way_back = moment._replace(game=self.game, left=left_now, timeouts=self._timeouts)
        turns_have_passed = moment.timeouts != self._timeouts
        if self.version == 1:
            self.game = version_1.return_to(moment, self._timeouts)
        else:
            self.game = return_to(moment, self.game, self._timeouts)
        keeps_turns = not moment.began_a_step if self.version == 1 else moment.keeps_turns
        if not keeps_turns or (moment.began_a_step and not turns_have_passed):
            self.left, self._timeouts = moment.left, moment.timeouts
        elif not is_same_turn(way_back.game.table, self.game.table):
            self.left = None
        elif isinstance(moment.move, do.AddTime) and left_now is not None and not turns_have_passed:
            self.left = max(0, left_now + time_added * moment.move.seconds)
        else:
            self.left = left_now
        return way_back

    def _follow(self, before: Table, entry: Entry) -> None:
        """Keep what hangs on the table in step with it."""
        table, result = self.game.table, self.early_result
        self.revealed &= table.stage is Stage.OVER
        victim_is_out = isinstance(result, do.Shot) and result.seat not in table.alive
        if table.stage not in SHOOTING_NIGHT or victim_is_out:
            self.early_result = None
        if table.interrupted and before.interrupted is None:
            self._left_when_interrupted = entry.left
        elif before.interrupted and table.stage is Stage.SPEECH and self.left is None:
            goes_on = table.speaker == before.interrupted[0]
            self.left = self._left_when_interrupted if goes_on else None


def _is_a_correction(move: Move, table: Table) -> bool:
    is_struck_in_a_vote = isinstance(move, do.Withdraw) and table.stage in VOTING
    return is_struck_in_a_vote or (move.corrects and table.day > 0)


def is_same_turn(one: Table, other: Table) -> bool:
    return (one.step, one.stage, one.speaker, one.winner) == (
        other.step,
        other.stage,
        other.speaker,
        other.winner,
    )
