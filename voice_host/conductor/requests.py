"""The commands that are no move in the game: pausing, repeating, asking, revealing, closing."""

from typing import assert_never

from voice_host.conductor import reports
from voice_host.conductor.dialogue import Dialogue
from voice_host.conductor.lecture import lecture
from voice_host.conductor.record import Record
from voice_host.conductor.steps import Steps
from voice_host.engine.roles import SEATS
from voice_host.engine.state import IllegalMoveError, Stage
from voice_host.messages import commands as do
from voice_host.messages.commands import Command, Request
from voice_host.messages.events import RolesRevealed
from voice_host.messages.outputs import Cue, Entry, GameClosed, Hush


class Requests:
    def __init__(self, record: Record, dialogue: Dialogue, steps: Steps) -> None:
        self._record = record
        self._dialogue = dialogue
        self._steps = steps

    def require_possible(self, request: Request) -> None:
        if (
            isinstance(request, do.NewGame)
            and self._record.is_unfinished
            and not self._steps.paused
        ):
            raise IllegalMoveError("game_is_on")
        if isinstance(request, do.Resume) and not self._steps.paused:
            raise IllegalMoveError("not_paused")

    def grant(self, request: Request, now: float, began: float) -> None:
        """`began` is when the host began to say it."""
        self.require_possible(request)
        if isinstance(request, do.Beat | do.NewGame):
            self._steps.write(Entry("command", request))
        dialogue, table = self._dialogue, self._record.game.table
        dialogue.acknowledge(request)
        match request:
            case do.Pause():
                self._steps.pause(began)
                dialogue.say([Cue("paused")])
            case do.Resume():
                self.resume(now)
            case do.Repeat():
                self._repeat(now)
            case do.Status():
                dialogue.say(
                    reports.status(request, table, self._steps.seconds_left(now)), perishable=True
                )
            case do.Help():
                dialogue.say([reports.advice(table, paused=self._steps.paused)], perishable=True)
            case do.ExplainRules():
                dialogue.lecture = dialogue.say(lecture(self._record.setup), perishable=True)
                self._steps.hold_turn(now)
            case do.Beat(pace):
                dialogue.say([Cue("beat_faster" if pace == "faster" else "beat_slower")])
            case do.NewGame():
                dialogue.send(Hush(), GameClosed())
            case do.NewHost():
                dialogue.say([Cue("new_host")])
            case do.Stop() | do.Pair():
                pass  # Any command ends an explanation, and pairing concerns only the screens.
            case _:
                assert_never(request)

    def resume(self, now: float) -> None:
        self._steps.lift_pause()
        self._dialogue.send(Hush())
        self._dialogue.say([Cue("resumed")])
        self._steps.go_on(now)

    def reveal(self, command: Command) -> None:
        deal = self._record.game.secrets.deal
        if deal is None:
            raise IllegalMoveError("no_roles_to_reveal")
        self._steps.write(Entry("reveal"))
        self._dialogue.acknowledge(command)
        self._dialogue.send(RolesRevealed({seat: deal.role(seat) for seat in SEATS}))
        self._dialogue.say(reports.roles(deal))

    def cut_lecture(self, now: float) -> None:
        self._dialogue.lecture = None
        self._dialogue.send(Hush())
        if not (self._steps.announced or self._steps.paused):
            self._steps.go_on(now)  # Its announcement was waiting, and has been dropped too.

    def _repeat(self, now: float) -> None:
        if self._record.game.table.stage is Stage.CALL and not self._steps.paused:
            self._dialogue.send(Hush())
            self._steps.begin(now)
        elif not self._steps.ask_again(now, in_full=True):
            self._dialogue.say(self._dialogue.last_said or [Cue("nothing_to_repeat")])
