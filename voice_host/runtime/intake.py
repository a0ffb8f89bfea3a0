"""What each signal and request asks of the evening. What that needs from the disk is read first."""

from collections.abc import Callable, Iterable
from concurrent.futures import Future
from functools import partial
from pathlib import Path
from typing import Any, TypeVar, assert_never

from voice_host.club.register import Register
from voice_host.conductor.conductor import Conductor
from voice_host.conductor.setup import KnownDeck
from voice_host.conductor.views import roles
from voice_host.errors import HostError, Notice, for_the_host
from voice_host.evening.changes import Change, RosterChange
from voice_host.evening.evening import Evening
from voice_host.evening.typed import typed_change
from voice_host.journal.folder import GAMES
from voice_host.listening.ears import FALLING_BEHIND, STALE_SECONDS
from voice_host.messages.commands import Command, LoadDeck, Pair, Pause, Resume, Source
from voice_host.messages.events import Ready
from voice_host.messages.outputs import Cue, Hush, Output
from voice_host.messages.signals import PauseKey, Quit, Spoken, TalkButton, Trouble, Typed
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
FromTheTable = Typed | Spoken | TalkButton | PauseKey | Trouble


class Intake:
    def __init__(self, evening: Evening, disk: Disk, outbox: Outbox) -> None:
        self.has_quit = False
        self._evening = evening
        self._disk = disk
        self._outbox = outbox
        self._taps = Taps()
        self._answers: list[Callable[[], object]] = []
        self._warned_of_quitting = False

    def receive(self, incoming: Incoming) -> None:
        self._warned_of_quitting &= not self._disk.is_saved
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

    @property
    def _conductor(self) -> Conductor:
        return self._evening.game.conductor

    def _signal(self, signal: FromTheTable, equipment: Equipment) -> None:
        now = self._outbox.now()
        match signal:
            case Typed(text):
                if command := equipment.parser.parse(text):
                    self._give(command, "keyboard")
                elif text.strip():
                    self._guarded(reply := self._told(), partial(self._other_line, text, reply))
            case Spoken(start=start, end=end):
                if now - end > STALE_SECONDS:
                    self._report(FALLING_BEHIND)
                elif command := equipment.listener.believed(signal):
                    self._give(command, "voice", start)
                else:
                    self._follow(self._conductor.unsure(now))
            case TalkButton(held):
                equipment.listener.press(now, held=held)
            case Trouble():
                self._report(signal)
            case PauseKey():
                self._give(Resume() if self._conductor.paused else Pause(), "keyboard")
            case _:
                assert_never(signal)

    def _request(self, request: requests.AnyRequest) -> None:
        match request:
            case requests.Tap():
                self._tap(request)
            case requests.ChangeEvening(change):
                self._change(change, request.reply)
            case requests.GoBack(game):
                self._go_back(game, request.reply)
            case requests.PeekAtRoles():
                self._reply(request.reply, roles(self._conductor.record))
            case requests.ShowCard(seat, attempt):
                self._outbox.has_changed = True
                self._reply(request.reply, self._evening.card(seat, attempt))
            case requests.Equip(equipment):
                self._equip(equipment)
                self._reply(request.reply, None)
            case requests.AskToQuit():
                self._quit(request.reply, final=False)
            case _:
                assert_never(request)

    def _other_line(self, text: str, reply: Future[None]) -> None:
        if change := typed_change(text, phrase_file(self._evening.terms.language, "lists")):
            self._change(change, reply)
        else:  # It may be a mistyped secret: so no sound, no event and no echo.
            for audience in self._outbox.audiences:
                audience.mark("not_understood")

    def _tap(self, tap: requests.Tap) -> None:
        if (equipment := self._outbox.equipment) is None:
            raise HostError("desk.is_off")
        if self._taps.is_stale(tap, self._conductor.table, self._outbox.revision):
            self._reply(tap.reply, TapReply(taken=False, stale=True))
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
            outputs = self._conductor.command(command, self._outbox.now(), source, began)
            self._follow(outputs)
            then(outputs)

        def obey_with(number: int, read: Future[KnownDeck | None]) -> None:
            if deck := read.result():
                self._evening.game.decks.setdefault(number, deck)
            obey()

        if isinstance(command, Pair):
            for audience in self._outbox.audiences:
                audience.pair_again()
            then([])
        elif isinstance(command, Resume) and self._evening.unfinished:
            self._go_back(GAMES.folder / f"{self._evening.unfinished}{GAMES.suffix}", self._told())
            then([])
        elif isinstance(command, LoadDeck):
            number = command.number
            self._disk.do(lambda storage: storage.deck(number), partial(obey_with, number))
        else:
            obey()

    def _change(self, change: Change, reply: Future[None]) -> None:
        def make(register: Register) -> None:
            self._outbox.add(self._evening.change(change, register))
            self._outbox.has_changed = True
            self._reply(reply, None)

        if isinstance(change, RosterChange):
            self._after_reading(Storage.register, make, reply)
        else:
            make(Register())

    def _go_back(self, chosen: Path | None, reply: Future[None]) -> None:
        def take_up(past: Reopened) -> None:
            evening, outbox = self._evening, self._outbox
            if past.game:
                journal, game = past.game
                try:
                    outputs = evening.go_back_into(
                        game.header.game, game.record, past.evening, is_chosen=bool(chosen)
                    )
                except HostError:
                    journal.close()
                    raise
                outbox.add([partial(self._disk.do, lambda it: it.go_on_in(journal)), *outputs])
            elif past.evening:
                outbox.add(evening.go_on_with(past.evening))
            if outbox.equipment and any(past):
                outbox.add([Hush(), *evening.greet(outbox.now())])
            outbox.has_changed = True
            self._reply(reply, None)

        if not self._disk.is_saved:
            raise HostError("desk.not_saved")
        self._after_reading(lambda storage: storage.reopen(chosen), take_up, reply)

    def _equip(self, equipment: Equipment | None) -> None:
        self._outbox.equipment = equipment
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
            self.has_quit = final or self._disk.is_saved or self._warned_of_quitting
            self._warned_of_quitting, count = True, self._disk.unsaved_games
            if not self.has_quit:
                key = "journal.quit_unsaved" if count else "journal.quit_unsaved_evening"
                self._outbox.tell(Notice(key, count=count))
            reply.set_result(self.has_quit)

        self._follow(self._conductor.note_time(self._outbox.now()))
        self._disk.do(Storage.store)
        self._answers.append(decide)

    def _follow(self, outputs: Iterable[Output]) -> None:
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
