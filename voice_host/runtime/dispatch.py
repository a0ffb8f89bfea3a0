"""Giving the evening a command or a change. What that needs from the disk is read first."""

from collections.abc import Callable, Iterable
from concurrent.futures import Future
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from voice_host.club.register import Register
from voice_host.conductor.chains import Chains, Order
from voice_host.conductor.setup import KnownDeck
from voice_host.errors import HostError, UnconfirmedError
from voice_host.evening.changes import Change, Confirmed, RosterChange
from voice_host.evening.current_game import CurrentGame
from voice_host.evening.evening import Evening
from voice_host.listening import stored_voice
from voice_host.messages.breath import Saying
from voice_host.messages.commands import Command, LoadDeck, NewHost, Pair, Resume, Source
from voice_host.messages.events import Accepted
from voice_host.messages.outputs import Cue, Hush, Output
from voice_host.runtime.disk import Disk
from voice_host.runtime.outbox import Outbox
from voice_host.runtime.replies import Replies
from voice_host.runtime.storage import Reopened, Storage

Result = TypeVar("Result")


class Dispatch:
    def __init__(self, evening: Evening, disk: Disk, outbox: Outbox, replies: Replies) -> None:
        self.asked: RosterChange | None = None
        """The change that a typed yes would confirm."""
        self.chains = Chains()
        self._evening = evening
        self._disk = disk
        self._outbox = outbox
        self._replies = replies
        self._is_giving = False

    def take(self, saying: Saying | None, source: Source, began: float | None = None) -> None:
        if first := self.chains.begin(saying, source, began):
            self._carry_out(first)
        self.go_on()

    def go_on(self) -> None:
        """With the rest of a breath, unless a question about it is open."""
        while not self._is_waiting and (step := self.chains.go_on()):
            if isinstance(step, Cue):
                self.follow(self._evening.game.conductor.remark(step, perishable=False))
            else:
                self._carry_out(step)

    def give(
        self,
        command: Command,
        source: Source,
        began: float | None = None,
        then: Callable[[list[Output]], object] = lambda _: None,
    ) -> None:
        def obey() -> None:
            outputs = self._evening.game.obey(command, self._outbox.now(), source, began)
            self.follow(outputs)
            then(outputs)

        def obey_with(number: int, read: Future[KnownDeck | None]) -> None:
            if deck := read.result():
                self._evening.game.decks[number] = deck
            obey()

        self.asked = None
        if isinstance(command, Pair):
            for audience in self._outbox.audiences:
                audience.pair_again()
            then([])
        elif isinstance(command, Resume) and self._evening.unfinished:
            self._replies.guarded(
                reply := self._replies.told(),
                partial(self.go_back, self._evening.unfinished.name, reply),
            )
            then([])
        elif isinstance(command, LoadDeck):
            number = command.number
            self._disk.do(lambda storage: storage.deck(number), partial(obey_with, number))
        else:
            obey()

    def change(self, change: Change, reply: Future[None], *, is_typed: bool = False) -> None:
        def make(register: Register) -> None:
            self.asked = None
            try:
                self._outbox.add(self._evening.change(change, register))
            except UnconfirmedError as question:
                if not (is_typed and isinstance(change, RosterChange)):
                    raise
                self.asked = change
                raise HostError("evening.type_yes", question=question) from None
            self._outbox.has_changed = True
            self._replies.add(reply, None)

        if isinstance(change, RosterChange | Confirmed):
            self._after_reading(Storage.register, make, reply)
        else:
            make(Register())

    def go_back(self, chosen: Path | str | None, reply: Future[None]) -> None:
        def take_up(past: Reopened | None) -> None:
            evening, outbox = self._evening, self._outbox
            if past and past.game:
                journal, game = past.game
                header = game.header
                stored = CurrentGame(header.game, game.record, header.fixture, game.path.stem)
                try:
                    outputs = evening.go_back_into(stored, past.evening, is_chosen=bool(chosen))
                except HostError:
                    journal.close()
                    raise
                outbox.add([partial(self._disk.do, lambda it: it.go_on_in(journal)), *outputs])
            elif past:
                outbox.add(evening.go_on_with(past.evening.kept))
            if outbox.equipment and past:
                outbox.add([Hush(), *evening.greet(outbox.now())])
            outbox.has_changed = True
            self._replies.add(reply, None)

        if not self._disk.is_on_some_disk:
            raise HostError("desk.not_saved")
        self._after_reading(lambda storage: storage.reopen(chosen), take_up, reply)

    def follow(self, outputs: Iterable[Output]) -> None:
        outputs = list(outputs)
        self.chains.watch(outputs)
        if Accepted(NewHost()) in outputs and self._outbox.equipment:
            self._outbox.equipment.listener.forget_host()
            self._outbox.add([partial(self._disk.do, lambda _: stored_voice.forget())])
        self._outbox.add(self._evening.follow(outputs))

    @property
    def _is_waiting(self) -> bool:
        return self._is_giving or self._evening.game.conductor.is_asking

    def _carry_out(self, order: Order) -> None:
        def done(_: object) -> None:
            self._is_giving = False

        if order.command:
            self._is_giving = True  # A deck is first read from the disk.
            self.give(order.command, order.source, order.began, then=done)
        else:
            self.follow(self._evening.game.conductor.unsure(self._outbox.now()))

    def _after_reading(
        self, read: Callable[[Storage], Result], then: Callable[[Result], None], reply: Future[Any]
    ) -> None:
        self._disk.do(read, lambda done: self._replies.guarded(reply, lambda: then(done.result())))
