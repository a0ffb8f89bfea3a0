"""A game as the sum of its journal entries, with undo. Live play and resume share this."""

from dataclasses import replace
from typing import NamedTuple

from voice_host.conductor.moves import confide, play
from voice_host.conductor.setup import FASTEST_BEAT, SLOWEST_BEAT, Setup
from voice_host.engine.flow import TIMED, time_out
from voice_host.engine.state import SHOOTING_NIGHT, Game, IllegalMoveError, Stage
from voice_host.messages.commands import Command
from voice_host.messages.outputs import Entry

_BEAT_STEP = 0.25


class Moment(NamedTuple):
    """The game just before a command that can be undone."""

    game: Game
    command: Command
    left: float | None
    began_a_step: bool
    timeouts_since: int = 0


class Record:
    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.game = Game(setup.rules)
        self.past: list[Moment] = []
        self.left: float | None = None
        """Seconds last noted on the current step's timer; None if it has not run."""
        self.beat = setup.timers.call_beat
        self.early_result: Command | None = None
        self.closed = False
        """The host went on to a new game."""

    @property
    def is_unfinished(self) -> bool:
        return not self.closed and self.game.table.stage not in (Stage.SETUP, Stage.OVER)

    @property
    def next_setup(self) -> Setup:
        """For the following game, which keeps the beat that the host has settled on."""
        return replace(self.setup, timers=replace(self.setup.timers, call_beat=self.beat))

    def apply(self, entry: Entry) -> None:
        """Take the entry, or raise `IllegalMoveError` and change nothing."""
        if entry.kind == "timeout":
            self.game, self.left = self.game.at(time_out(self.game)), None
            if self.past:
                self.past[-1] = self.past[-1]._replace(
                    timeouts_since=self.past[-1].timeouts_since + 1
                )
        elif entry.command is None:
            self.left = entry.left
        elif entry.kind == "early_result":
            self._keep_result(entry.command)
        else:
            self._obey(entry.command, entry)
        if self.game.table.stage not in SHOOTING_NIGHT:
            self.early_result = None

    def _obey(self, command: Command, entry: Entry) -> None:
        if command.secret:
            self._confide(command)
        elif command.name == "undo":
            self._undo(entry.left)
        elif command.name == "beat":
            self.beat = self._beat_after(command)
        elif command.name == "new_game":
            self.closed = True
        else:
            game = play(self.game, command, entry.deal, just_after_timer=entry.just_after_timer)
            began_a_step = game.table.step != self.game.table.step
            self.past.append(Moment(self.game, command, entry.left, began_a_step))
            self.game, self.left = game, None if began_a_step else entry.left

    def _beat_after(self, command: Command) -> float:
        if self.game.table.stage in SHOOTING_NIGHT:
            raise IllegalMoveError("beat_between_nights")
        beat = self.beat + (-_BEAT_STEP if command.pace == "faster" else _BEAT_STEP)
        beat = min(max(beat, FASTEST_BEAT), SLOWEST_BEAT)
        if beat == self.beat:
            raise IllegalMoveError("beat_at_its_limit")
        return beat

    def _confide(self, command: Command) -> None:
        """A secret holds in the past too, so that undo skips it."""
        secrets = confide(self.game, command)
        self.game = self.game._replace(secrets=secrets)
        self.past = [m._replace(game=m.game._replace(secrets=secrets)) for m in self.past]

    def _keep_result(self, command: Command) -> None:
        if command.seat is not None:
            self.game.table.require_alive(command.seat)
        self.early_result = command

    def _undo(self, left_now: float | None) -> None:
        if not self.past:
            raise IllegalMoveError("nothing_to_undo")
        game, _, left, began_a_step, timeouts = self.past.pop()
        if not began_a_step:
            # Taking back a foul must not also take back the speeches made since.
            for _ in range(timeouts):
                if game.table.stage in TIMED:
                    game = game.at(time_out(game))
            now, then = self.game.table, game.table
            left = left_now if (now.stage, now.speaker) == (then.stage, then.speaker) else None
            if self.past:
                since = self.past[-1].timeouts_since + timeouts
                self.past[-1] = self.past[-1]._replace(timeouts_since=since)
        self.game, self.left = game, left
