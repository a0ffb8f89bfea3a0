"""Games on a virtual clock, where speech takes no time."""

from collections import deque
from collections.abc import Callable, Iterable

from voice_host.conductor.conductor import Conductor
from voice_host.conductor.entries import FindDeck
from voice_host.conductor.record import Record
from voice_host.conductor.setup import Setup
from voice_host.engine.state import IllegalMoveError
from voice_host.messages.commands import Command, Source
from voice_host.messages.outputs import Call, Cue, GameClosed, Hush, Output, Say

Watch = Callable[[float, Output], None]


class Rehearsal:
    def __init__(
        self,
        setup: Setup,
        find_deck: FindDeck = lambda _: None,
        watch: Watch = lambda _t, _out: None,
    ) -> None:
        self._find_deck = find_deck
        self._watch = watch
        self._call: tuple[float, int] | None = None
        self.now = 0.0
        self.records = [Record(setup)]
        self.conductor = Conductor(self.records[0], find_deck)

    def enter(self, command: Command) -> None:
        """Run the clock until the command is accepted; `IllegalMoveError` if it never is."""
        first_refusal = None
        while True:
            try:
                self._carry_out(self.conductor.attempt(command, self.now, "script"))
            except IllegalMoveError as refusal:
                first_refusal = first_refusal or refusal
                if not self.advance():
                    # The reason it could not be taken at once says more than "not now".
                    raise (first_refusal if first_refusal.details else refusal) from None
            else:
                return

    def give(self, command: Command, source: Source, took_seconds: float = 0) -> None:
        """Give a command at this very moment, as at a live table."""
        began = self.now - took_seconds
        self._carry_out(self.conductor.command(command, self.now, source, began))

    def wait(self, seconds: float) -> None:
        until = self.now + seconds
        while self.advance(until):
            pass
        self.now = until
        self._carry_out(self.conductor.tick(until))

    def run_out(self) -> None:
        """Until the game needs the host, or ends."""
        while self.advance():
            pass

    def advance(self, until: float = float("inf")) -> bool:
        """Jump to the next thing that happens by itself, if there is one in time."""
        countdown = self.conductor.steps.countdown
        alarm = self._call[0] if self._call else countdown.next_alarm() if countdown else None
        if alarm is None or alarm > until:
            return False
        self.now = max(self.now, alarm)
        if self._call:
            ticket, self._call = self._call[1], None
            self._carry_out(self.conductor.spoken(ticket, self.now))
        self._carry_out(self.conductor.tick(self.now))
        return True

    def _carry_out(self, outputs: Iterable[Output]) -> None:
        queue = deque(outputs)
        while queue:
            output = queue.popleft()
            self._watch(self.now, output)
            if isinstance(output, Say):
                if isinstance(call := output.lines[-1], Call):
                    self._call = self.now + call.seconds, output.ticket
                else:
                    queue += self.conductor.spoken(output.ticket, self.now)
            elif isinstance(output, Hush):
                self._call = None
            elif isinstance(output, GameClosed):
                self.records.append(Record(self.records[-1].next_setup))
                self.conductor = Conductor(self.records[-1], self._find_deck)
                queue += self.conductor.remark(Cue("new_game"))
