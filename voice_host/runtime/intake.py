"""What each signal and request asks of the evening. What that needs from the disk is read first."""

import random
from collections.abc import Callable, Iterable
from concurrent.futures import Future
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, TypeVar, assert_never

from voice_host.club.register import Register
from voice_host.conductor.chains import Chains, Order
from voice_host.conductor.conductor import Conductor
from voice_host.conductor.pad import Pad
from voice_host.conductor.setup import KnownDeck
from voice_host.conductor.views import replaces_a_check, roles
from voice_host.errors import HostError, Notice, UnconfirmedError, for_the_host
from voice_host.evening.changes import Change, Confirmed, RosterChange, TakeListAgain
from voice_host.evening.current_game import CurrentGame
from voice_host.evening.evening import Evening
from voice_host.evening.typed import typed_change
from voice_host.listening.ears import FALLING_BEHIND, STALE_SECONDS
from voice_host.messages.breath import Saying, commands_in
from voice_host.messages.commands import Command, LoadDeck, No, Pair, Pause, Resume, Source, Yes
from voice_host.messages.events import Ready
from voice_host.messages.outputs import Cue, Hush, Mark, Output
from voice_host.messages.signals import PadKey, PauseKey, Quit, Spoken, TalkButton, Trouble, Typed
from voice_host.messages.view import TapReply
from voice_host.phrases.language import phrase_file
from voice_host.runtime import requests
from voice_host.runtime.disk import Disk
from voice_host.runtime.equipment import Equipment
from voice_host.runtime.outbox import Outbox
from voice_host.runtime.storage import Reopened, Storage
from voice_host.runtime.taps import Taps
from voice_host.runtime.time_sources import Incoming

Result = TypeVar("Result")
FromTheTable = Typed | Spoken | TalkButton | PauseKey | Trouble | PadKey


class Intake:
    def __init__(self, evening: Evening, disk: Disk, outbox: Outbox) -> None:
        self.has_quit = False
        self._evening = evening
        self._disk = disk
        self._outbox = outbox
        self._taps = Taps()
        self._pad = Pad(random.choice)
        self._answers: list[Callable[[], object]] = []
        self._chains = Chains()
        self._is_giving = False
        self._warned_of_quitting = False
        self._asked: RosterChange | None = None
        """The change that a typed yes would confirm."""

    def receive(self, incoming: Incoming) -> None:
        self._warned_of_quitting &= not self._disk.is_on_some_disk
        match incoming:
            case requests.Request(reply=reply):
                self._guarded(reply, partial(self._request, incoming))
            case Quit(final):
                self._quit(Future(), final=final)
            case _ if self._outbox.equipment:  # With none, the assistant is off.
                self._signal(incoming, self._outbox.equipment)

    def answer(self) -> None:
        """All that was asked so far has been stored and shown."""
        while self._answers:
            self._answers.pop(0)()

    def go_on(self) -> None:
        """With the rest of a breath, unless a question about it is open."""
        while not (self._is_giving or self._conductor.is_asking) and (step := self._chains.go_on()):
            if isinstance(step, Cue):
                self._follow(self._conductor.remark(step, perishable=False))
            else:
                self._carry_out(step)

    @property
    def _conductor(self) -> Conductor:
        return self._evening.game.conductor

    def _signal(self, signal: FromTheTable, equipment: Equipment) -> None:
        now = self._outbox.now()
        match signal:
            case Typed(text) if text.strip():
                parser, reply = equipment.parser.seated(self._evening.game.names), self._told()
                self._guarded(reply, partial(self._typed, text, parser.parse(text), reply))
            case Typed():
                pass
            case Spoken(start=start, end=end):
                if now - end > STALE_SECONDS:
                    self._report(FALLING_BEHIND)
                else:
                    self._take(equipment.listener.believed(signal), "voice", start)
            case TalkButton(held):
                equipment.listener.press(now, held=held)
            case Trouble():
                self._report(signal)
            case PauseKey():
                self._give(Resume() if self._conductor.paused else Pause(), "keyboard")
            case PadKey():
                self._pad_key(signal, equipment)
            case _:
                assert_never(signal)

    def _pad_key(self, press: PadKey, equipment: Equipment) -> None:
        """Whoever uses it is not looking, so not even the mark is shown."""
        now, prompter = self._outbox.now(), equipment.prompter
        is_heard = bool(prompter and prompter.is_heard)
        match meaning := self._pad.meaning(press, self._conductor, now, is_heard=is_heard):
            case TalkButton():
                self._signal(meaning, equipment)
            case tuple():
                if prompter:
                    prompter.say(meaning)
            case _:
                self._asked = None
                self._follow(
                    replace(each, is_shown=False) if isinstance(each, Mark) else each
                    for each in self._evening.game.obey(meaning, now, "keyboard", None)
                )

    def _request(self, request: requests.AnyRequest) -> None:
        match request:
            case requests.Tap():
                self._tap(request)
            case requests.ChangeEvening(change):
                self._change(change, request.reply, is_typed=isinstance(change, TakeListAgain))
            case requests.GoBack(game):
                self._go_back(game, request.reply)
            case requests.PeekAtRoles():
                self._reply(request.reply, roles(self._conductor.record))
            case requests.ShowCard(seat):
                self._reply(request.reply, self._evening.card(seat))
            case requests.Equip(equipment):
                self._equip(equipment)
                self._reply(request.reply, None)
            case requests.AskToQuit():
                self._quit(request.reply, final=False)
            case _:
                assert_never(request)

    def _typed(self, text: str, command: Saying | None, reply: Future[None]) -> None:
        asked, self._asked = self._asked, None
        if asked and isinstance(command, Yes):
            self._change(Confirmed(asked), reply)
        elif asked and isinstance(command, No):
            self._outbox.tell(Notice("evening.not_moved"))
        elif all(commands_in(command)):
            self._take(command, "keyboard")
        elif change := typed_change(text, phrase_file(self._evening.terms.language, "lists")):
            self._change(change, reply, is_typed=True)
        else:  # It may be a mistyped secret: so no sound, no event and no echo.
            for audience in self._outbox.audiences:
                audience.mark("not_understood")

    def _take(self, saying: Saying | None, source: Source, began: float | None = None) -> None:
        self._carry_out(self._chains.begin(saying, source, began))
        self.go_on()

    def _carry_out(self, order: Order) -> None:
        def done(_: object) -> None:
            self._is_giving = False

        if order.command:
            self._is_giving = True  # A deck is first read from the disk.
            self._give(order.command, order.source, order.began, then=done)
        else:
            self._follow(self._conductor.unsure(self._outbox.now()))

    def _tap(self, tap: requests.Tap) -> None:
        if (equipment := self._outbox.equipment) is None:
            raise HostError("desk.is_off")
        if self._taps.is_stale(tap, self._conductor.table, self._outbox.revision):
            self._reply(tap.reply, TapReply(taken=False, stale=True))
        elif not tap.replaces and replaces_a_check(self._conductor.record, tap.command):
            self._reply(tap.reply, TapReply(taken=False, asks=True))
        else:
            reply_to = partial(
                self._taps.reply, tap, self._conductor.record, equipment.playback.narrator
            )
            self._give(
                tap.command, "remote", then=lambda out: self._reply(tap.reply, reply_to(out))
            )

    def _give(
        self,
        command: Command,
        source: Source,
        began: float | None = None,
        then: Callable[[list[Output]], object] = lambda _: None,
    ) -> None:
        def obey() -> None:
            outputs = self._evening.game.obey(command, self._outbox.now(), source, began)
            self._follow(outputs)
            then(outputs)

        def obey_with(number: int, read: Future[KnownDeck | None]) -> None:
            if deck := read.result():
                self._evening.game.decks[number] = deck
            obey()

        self._asked = None
        if isinstance(command, Pair):
            for audience in self._outbox.audiences:
                audience.pair_again()
            then([])
        elif isinstance(command, Resume) and self._evening.unfinished:
            self._guarded(
                reply := self._told(), partial(self._go_back, self._evening.unfinished, reply)
            )
            then([])
        elif isinstance(command, LoadDeck):
            number = command.number
            self._disk.do(lambda storage: storage.deck(number), partial(obey_with, number))
        else:
            obey()

    def _change(self, change: Change, reply: Future[None], *, is_typed: bool = False) -> None:
        def make(register: Register) -> None:
            self._asked = None
            try:
                self._outbox.add(self._evening.change(change, register))
            except UnconfirmedError as question:
                if not (is_typed and isinstance(change, RosterChange)):
                    raise
                self._asked = change
                raise HostError("evening.type_yes", question=question) from None
            self._outbox.has_changed = True
            self._reply(reply, None)

        if isinstance(change, RosterChange | Confirmed):
            self._after_reading(Storage.register, make, reply)
        else:
            make(Register())

    def _go_back(self, chosen: Path | str | None, reply: Future[None]) -> None:
        def take_up(past: Reopened | None) -> None:
            evening, outbox = self._evening, self._outbox
            if past and past.game:
                journal, game = past.game
                stored = CurrentGame(game.header.game, game.record, game.path.stem)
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
            self._reply(reply, None)

        if not self._disk.is_on_some_disk:
            raise HostError("desk.not_saved")
        self._after_reading(lambda storage: storage.reopen(chosen), take_up, reply)

    def _equip(self, equipment: Equipment | None) -> None:
        self._outbox.equipment, self._chains = equipment, Chains()
        if equipment:
            self._outbox.add([Ready(), *self._evening.greet(self._outbox.now())])
        elif self._evening.game.moment == "in_game" and not self._conductor.paused:
            self._give(Pause(), "keyboard")

    def _report(self, trouble: Trouble) -> None:
        self._outbox.add([trouble.notice])
        if trouble.cue and trouble.pauses:
            self._follow(self._conductor.interrupt(self._outbox.now(), Cue(trouble.cue)))
        elif trouble.cue:
            self._follow(self._conductor.remark(Cue(trouble.cue)))

    def _quit(self, reply: Future[bool], *, final: bool) -> None:
        def decide() -> None:
            self.has_quit = final or self._disk.is_on_some_disk or self._warned_of_quitting
            self._warned_of_quitting = True
            if not self.has_quit:
                self._outbox.tell(Notice("journal.quit_unsaved"))
            reply.set_result(self.has_quit)

        self._follow(self._conductor.note_time(self._outbox.now()))
        self._disk.do(Storage.store)
        self._answers.append(decide)

    def _follow(self, outputs: Iterable[Output]) -> None:
        outputs = list(outputs)
        self._chains.watch(outputs)
        self._outbox.add(self._evening.follow(outputs))

    def _after_reading(
        self, read: Callable[[Storage], Result], then: Callable[[Result], None], reply: Future[Any]
    ) -> None:
        self._disk.do(read, lambda done: self._guarded(reply, lambda: then(done.result())))

    def _reply(self, reply: Future[Result], result: Result) -> None:
        self._answers.append(partial(reply.set_result, result))

    def _guarded(self, reply: Future[Any], work: Callable[[], None]) -> None:
        """No failed request stops the game."""
        try:
            work()
        except Exception as error:
            self._answers.append(partial(reply.set_exception, error))

    def _told(self) -> Future[None]:
        """For what was typed or said: nobody waits for its reply, so a refusal is told."""

        def tell_of(done: Future[None]) -> None:
            if isinstance(error := done.exception(), Exception):
                self._outbox.tell(for_the_host(error))

        reply = Future[None]()
        reply.add_done_callback(tell_of)
        return reply
