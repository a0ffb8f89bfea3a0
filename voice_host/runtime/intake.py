"""What each signal and request asks of the evening."""

import random
from concurrent.futures import Future
from dataclasses import replace
from functools import partial
from typing import assert_never

from voice_host.conductor.chains import Chains
from voice_host.conductor.conductor import Conductor
from voice_host.conductor.pad import Pad
from voice_host.conductor.views import replaces_a_check, roles
from voice_host.errors import HostError, Notice
from voice_host.evening.changes import Confirmed, TakeListAgain
from voice_host.evening.evening import Evening
from voice_host.evening.typed import begins_a_change, typed_change
from voice_host.listening import stored_voice
from voice_host.listening.ears import FALLING_BEHIND, STALE_SECONDS
from voice_host.listening.policy import Listener
from voice_host.messages.breath import commands_in
from voice_host.messages.commands import No, Pause, Resume, Yes
from voice_host.messages.events import Ready
from voice_host.messages.outputs import Cue, Mark
from voice_host.messages.signals import PadKey, PauseKey, Quit, Spoken, TalkButton, Trouble, Typed
from voice_host.messages.view import TapReply
from voice_host.phrases.language import phrase_file
from voice_host.phrases.parser import Parser
from voice_host.runtime import requests
from voice_host.runtime.disk import Disk
from voice_host.runtime.dispatch import Dispatch
from voice_host.runtime.equipment import Equipment
from voice_host.runtime.outbox import Outbox
from voice_host.runtime.replies import Replies
from voice_host.runtime.storage import Storage
from voice_host.runtime.taps import Taps
from voice_host.runtime.time_sources import Incoming

FromTheTable = Typed | Spoken | TalkButton | PauseKey | Trouble | PadKey


class Intake:
    def __init__(self, evening: Evening, disk: Disk, outbox: Outbox) -> None:
        self.has_quit = False
        self._evening = evening
        self._disk = disk
        self._outbox = outbox
        self._taps = Taps()
        self._pad = Pad(random.choice)
        self._replies = Replies(outbox.tell)
        self._dispatch = Dispatch(evening, disk, outbox, self._replies)
        self._warned_of_quitting = False
        self.answer, self.go_on = self._replies.send, self._dispatch.go_on

    def receive(self, incoming: Incoming) -> None:
        self._warned_of_quitting &= not self._disk.is_on_some_disk
        match incoming:
            case requests.Request(reply=reply):
                self._replies.guarded(reply, partial(self._request, incoming))
            case Quit(final):
                self._quit(Future(), final=final)
            case _ if self._outbox.equipment:  # With none, the assistant is off.
                self._signal(incoming, self._outbox.equipment)

    @property
    def _conductor(self) -> Conductor:
        return self._evening.game.conductor

    def _signal(self, signal: FromTheTable, equipment: Equipment) -> None:
        now = self._outbox.now()
        match signal:
            case Typed(text) if text.strip():
                reply = self._replies.told()
                self._replies.guarded(reply, partial(self._typed, text, equipment.parser, reply))
            case Typed():
                pass
            case Spoken():
                self._spoken(signal, equipment.listener)
            case TalkButton(held):
                equipment.listener.press(now, held=held)
            case Trouble():
                self._report(signal)
            case PauseKey():
                self._dispatch.give(Resume() if self._conductor.paused else Pause(), "keyboard")
            case PadKey():
                self._pad_key(signal, equipment)
            case _:
                assert_never(signal)

    def _spoken(self, spoken: Spoken, listener: Listener) -> None:
        now = self._outbox.now()
        if now - spoken.end > STALE_SECONDS:
            self._report(FALLING_BEHIND)
        elif not listener.is_said_again(spoken, now):
            self._dispatch.take(listener.believed(spoken), "voice", spoken.start)
        if learnt := listener.take_learnt():  # After the reply, which must not wait for it.
            self._outbox.add([partial(self._disk.do, lambda _: stored_voice.keep(learnt))])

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
                self._dispatch.asked = None
                self._dispatch.follow(
                    replace(each, is_shown=False) if isinstance(each, Mark) else each
                    for each in self._evening.game.obey(meaning, now, "keyboard", None)
                )

    def _request(self, request: requests.AnyRequest) -> None:
        match request:
            case requests.Tap():
                self._tap(request)
            case requests.ChangeEvening(change):
                self._dispatch.change(
                    change, request.reply, is_typed=isinstance(change, TakeListAgain)
                )
            case requests.GoBack(game):
                self._dispatch.go_back(game, request.reply)
            case requests.PeekAtRoles():
                self._replies.add(request.reply, roles(self._conductor.record))
            case requests.ShowCard(seat):
                self._replies.add(request.reply, self._evening.card(seat))
            case requests.Equip(equipment):
                self._equip(equipment)
                self._replies.add(request.reply, None)
            case requests.AskToQuit():
                self._quit(request.reply, final=False)
            case _:
                assert_never(request)

    def _typed(self, text: str, parser: Parser, reply: Future[None]) -> None:
        lists, first = phrase_file(self._evening.terms.language, "lists"), text.split()[0]
        # Names are slow to decline, so a change is tried as a command only if it begins like one.
        is_for_the_roster = begins_a_change(first, lists) and not parser.may_continue(first)
        said = None if is_for_the_roster else parser.parse_among(self._evening.game.names, text)
        asked, self._dispatch.asked = self._dispatch.asked, None
        if asked and isinstance(said, Yes):
            self._dispatch.change(Confirmed(asked), reply)
        elif asked and isinstance(said, No):
            self._outbox.tell(Notice("evening.not_moved"))
        elif all(commands_in(said)):
            self._dispatch.take(said, "keyboard")
        elif change := typed_change(text, lists):
            self._dispatch.change(change, reply, is_typed=True)
        else:  # It may be a mistyped secret: so no sound, no event and no echo.
            for audience in self._outbox.audiences:
                audience.mark("not_understood")

    def _tap(self, tap: requests.Tap) -> None:
        if (equipment := self._outbox.equipment) is None:
            raise HostError("desk.is_off")
        if self._taps.is_stale(tap, self._conductor.table, self._outbox.revision):
            self._replies.add(tap.reply, TapReply(taken=False, stale=True))
        elif not tap.replaces and replaces_a_check(self._conductor.record, tap.command):
            self._replies.add(tap.reply, TapReply(taken=False, asks=True))
        else:
            reply_to = partial(
                self._taps.reply, tap, self._conductor.record, equipment.playback.narrator
            )
            self._dispatch.give(
                tap.command, "remote", then=lambda out: self._replies.add(tap.reply, reply_to(out))
            )

    def _equip(self, equipment: Equipment | None) -> None:
        self._outbox.equipment, self._dispatch.chains = equipment, Chains()
        if equipment:
            self._outbox.add([Ready(), *self._evening.greet(self._outbox.now())])
        elif self._evening.game.moment == "in_game" and not self._conductor.paused:
            self._dispatch.give(Pause(), "keyboard")

    def _report(self, trouble: Trouble) -> None:
        self._outbox.add([trouble.notice])
        if trouble.cue and trouble.pauses:
            self._dispatch.follow(self._conductor.interrupt(self._outbox.now(), Cue(trouble.cue)))
        elif trouble.cue:
            self._dispatch.follow(self._conductor.remark(Cue(trouble.cue)))

    def _quit(self, reply: Future[bool], *, final: bool) -> None:
        def decide() -> None:
            self.has_quit = final or self._disk.is_on_some_disk or self._warned_of_quitting
            self._warned_of_quitting = True
            if not self.has_quit:
                self._outbox.tell(Notice("journal.quit_unsaved"))
            reply.set_result(self.has_quit)

        self._dispatch.follow(self._conductor.note_time(self._outbox.now()))
        self._disk.do(Storage.store)
        self._replies.add_later(decide)
