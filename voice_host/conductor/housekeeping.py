"""The commands that are no move in the game: pausing, repeating, asking, revealing, closing."""

from collections.abc import Callable

from voice_host.conductor import lines
from voice_host.conductor.dialogue import Dialogue
from voice_host.conductor.events import event
from voice_host.conductor.record import Record
from voice_host.conductor.steps import Steps
from voice_host.engine.roles import SEATS
from voice_host.engine.state import SHOOTING_NIGHT, IllegalMoveError, Stage
from voice_host.messages.commands import Command
from voice_host.messages.outputs import Cue, Entry, Hush, NewGame

Handler = Callable[[Command, float], None]


class Housekeeping:
    def __init__(self, record: Record, dialogue: Dialogue, steps: Steps) -> None:
        self._record = record
        self._dialogue = dialogue
        self._steps = steps
        self.revealed = False

    def handler(self, command: Command) -> Handler | None:
        stage = self._record.game.table.stage
        if command.name == "next" and stage is Stage.OVER:
            return self._reveal
        if command.name == "next" and self._steps.paused and stage in SHOOTING_NIGHT:
            return self._resume
        return {
            "pause": self._pause,
            "resume": self._resume,
            "repeat": self._repeat,
            "status": self._status,
            "beat": self._change_beat,
            "new_game": self._close,
        }.get(command.name)

    def require_room_for_new_game(self) -> None:
        if self._record.is_unfinished and not self._steps.paused:
            raise IllegalMoveError("game_is_on")

    def _pause(self, command: Command, now: float) -> None:
        self._steps.note_time(now)
        self._dialogue.acknowledge(command)
        self._steps.pause(now)
        self._dialogue.say([Cue("paused")])

    def _resume(self, command: Command, now: float) -> None:
        if not self._steps.paused:
            raise IllegalMoveError("not_paused")
        self._dialogue.acknowledge(command)
        self._steps.lift_pause()
        self._dialogue.send(Hush())
        self._dialogue.say([Cue("resumed")])
        self._steps.go_on(now)

    def _repeat(self, command: Command, now: float) -> None:
        self._dialogue.acknowledge(command)
        if self._record.game.table.stage is Stage.CALL and not self._steps.paused:
            self._dialogue.send(Hush())
            self._steps.begin(now)
        elif not self._steps.ask_again(now):
            self._dialogue.say(self._dialogue.last_said or [Cue("nothing_to_repeat")])

    def _status(self, command: Command, now: float) -> None:
        self._dialogue.acknowledge(command)
        words = lines.status(command.about, self._record.game.table, self._steps.seconds_left(now))
        self._dialogue.say(words, perishable=True)

    def _change_beat(self, command: Command, _now: float) -> None:
        self._steps.write(Entry("command", command))
        self._dialogue.acknowledge(command)
        self._dialogue.say([Cue(f"beat_{command.pace}")])

    def _reveal(self, command: Command, _now: float) -> None:
        deal = self._record.game.secrets.deal
        if deal is None:
            raise IllegalMoveError("no_roles_to_reveal")
        self.revealed = True
        self._dialogue.acknowledge(command)
        self._dialogue.send(event("roles", roles={str(seat): deal.role(seat) for seat in SEATS}))
        self._dialogue.say(lines.roles(deal))

    def _close(self, command: Command, _now: float) -> None:
        self.require_room_for_new_game()
        self._steps.write(Entry("command", command))
        self._dialogue.acknowledge(command)
        self._dialogue.send(Hush(), NewGame())
