"""The game's thread: signals in, the conductor's outputs carried out in order."""

from collections.abc import Iterable, Sequence
from typing import assert_never

from voice_host.conductor.views import host_view, needs_masking
from voice_host.errors import HostError, Message
from voice_host.listening.ears import FALLING_BEHIND, STALE_SECONDS
from voice_host.messages import cues
from voice_host.messages.commands import Command, Pair, Pause, Resume, Source
from voice_host.messages.events import Accepted, Event, Ready, Refused, Said
from voice_host.messages.outputs import Cue, Entry, GameClosed, Hush, Mark, Output, Refusal, Say
from voice_host.messages.signals import (
    Errand,
    PauseKey,
    Peek,
    Quit,
    Reseat,
    Signal,
    Spoken,
    TalkButton,
    Tapped,
    Trouble,
    Typed,
)
from voice_host.messages.view import Audience
from voice_host.phrases.language import Texts, notices
from voice_host.phrases.parser import Parser
from voice_host.runtime.equipment import Equipment
from voice_host.runtime.evening import Evening
from voice_host.runtime.playback import Began
from voice_host.runtime.taps import RemoteControl

_ROLES_REPLACE_DECK = Cue(cues.refused("roles_replace_deck"))


class Session:
    def __init__(
        self,
        evening: Evening,
        equipment: Equipment,
        audiences: Sequence[Audience],
        parser: Parser,
        language: str,
        texts: Texts | None = None,
    ) -> None:
        self._evening = evening
        self._venue = equipment.venue
        self._playback = equipment.playback
        self._listener = equipment.listener
        self._audiences = audiences
        self._parser = parser
        self._notices = texts or notices(language)
        self._remote = RemoteControl(self._give, self._playback.narrator)
        self._revision = 0
        self._changed = self._secretly_changed = self._warned_of_disk = False

    def run(self) -> None:
        self._show()
        self._publish(Ready())
        conductor = self._evening.conductor
        if self._evening.is_restored:
            self._carry_out(conductor.restore(self._venue.now()))
        else:
            greeting = Cue("unfinished_game" if self._evening.unfinished else "welcome")
            self._carry_out(conductor.remark(greeting))
        self._keep_time()
        while True:
            for signal in self._venue.wait():
                self._receive(signal)
                if isinstance(signal, Quit) and (signal.final or self._evening.may_quit()):
                    return
            self._keep_time()

    def _receive(self, signal: Signal) -> None:
        conductor, now = self._evening.conductor, self._venue.now()
        match signal:
            case Typed(text):
                self._typed(text)
            case Spoken():
                self._spoken(signal)
            case Tapped():
                signal.reply.set_result(self._remote.tap(signal, conductor, self._revision))
            case Reseat(seat, other):
                signal.reply.set_result(self._remote.reseat(seat, other, self._evening))
                self._changed = True
            case Peek():
                signal.reply.set_result(self._remote.peek(conductor))
            case Errand():
                signal.run()
                self._changed = True
            case TalkButton(held):
                self._listener.press(now, held=held)
            case PauseKey():
                self._give(Resume() if conductor.paused else Pause(), "keyboard")
            case Trouble():
                self._report(signal)
            case Quit():
                self._carry_out(conductor.note_time(now))
            case _:
                assert_never(signal)

    def _typed(self, text: str) -> None:
        if not text.strip():
            return
        if command := self._parser.parse(text):
            self._give(command, "keyboard")
        elif self._evening.take_line(text):
            self._changed = True
        else:
            # It may be a mistyped secret: so no sound, no event and no echo.
            for audience in self._audiences:
                audience.mark("not_understood")

    def _spoken(self, spoken: Spoken) -> None:
        now = self._venue.now()
        if now - spoken.end > STALE_SECONDS:
            self._report(FALLING_BEHIND)
        elif command := self._listener.believed(spoken):
            self._give(command, "voice", spoken.start)
        else:
            self._carry_out(self._evening.conductor.unsure(now))

    def _report(self, trouble: Trouble) -> None:
        conductor = self._evening.conductor
        self._notify(trouble.notice)
        if trouble.cue and trouble.pauses:
            self._carry_out(conductor.interrupt(self._venue.now(), Cue(trouble.cue)))
        elif trouble.cue:
            self._carry_out(conductor.remark(Cue(trouble.cue)))

    def _give(self, command: Command, source: Source, began: float | None = None) -> list[Output]:
        outputs: list[Output] = []
        if isinstance(command, Pair):
            for audience in self._audiences:
                audience.pair_again()
        elif isinstance(command, Resume) and self._evening.unfinished:
            try:
                self._evening.resume(self._evening.unfinished)
                outputs = [Hush(), *self._evening.conductor.restore(self._venue.now())]
            except HostError as problem:
                self._notify(problem)
        else:
            outputs = self._evening.conductor.command(command, self._venue.now(), source, began)
        self._carry_out(outputs)
        return outputs

    def _keep_time(self) -> None:
        now = self._venue.now()
        self._speak(now)
        self._carry_out(self._evening.conductor.tick(now))
        self._evening.tick(now)
        self._warn_of_disk()
        self._speak(now)
        conductor = self._evening.conductor
        self._playback.mixer.mask(conductor.table.day if needs_masking(conductor.table) else None)
        self._listener.expect(conductor.question, conductor.answer_window)
        if self._changed or self._secretly_changed:
            self._show()
        meter = self._listener.meter(now)
        for audience in self._audiences:
            audience.refresh(now, meter)

    def _warn_of_disk(self) -> None:
        """Aloud only along with something public, since a secret entry draws no sound."""
        if self._evening.is_saved:
            self._warned_of_disk = False
        elif self._changed and not self._warned_of_disk:
            self._warned_of_disk = True
            self._carry_out(self._evening.conductor.remark(Cue("disk_trouble")))

    def _speak(self, now: float) -> None:
        while news := self._playback.poll(now, self._venue.latency()):
            if isinstance(news, Began):
                self._publish(Said(news.text, news.seconds))
            else:
                self._changed = True
                self._carry_out(self._evening.conductor.spoken(news.ticket, now))

    def _carry_out(self, outputs: Iterable[Output]) -> None:
        for output in outputs:
            match output:
                case Entry():
                    self._evening.write(output)
                    self._revision += output.kind == "early_result"  # Undo now means another thing.
                case Event():
                    self._revision += isinstance(output, Accepted)
                    self._publish(output)
                case Refusal(reason):
                    self._publish(Refused(self._playback.narrator.text([reason])))
                case Say():
                    self._playback.add(output)
                case Hush():
                    self._playback.hush(self._venue.now(), self._venue.latency())
                case Mark():
                    self._mark(output)
                case GameClosed():
                    self._evening.next_game()
                    self._carry_out(self._evening.conductor.remark(Cue("new_game")))
                case _:
                    assert_never(output)

    def _mark(self, mark: Mark) -> None:
        self._secretly_changed = True
        for audience in self._audiences:
            audience.mark("taken" if mark.taken else "not_taken")
            if mark.reason == _ROLES_REPLACE_DECK:  # Other reasons could give a secret away.
                audience.notice(self._playback.narrator.text([_ROLES_REPLACE_DECK]))

    def _publish(self, event: Event) -> None:
        self._changed = True
        now = self._venue.now()
        for audience in self._audiences:
            audience.event(now, event)

    def _show(self) -> None:
        evening = self._evening
        state = host_view(evening.conductor, self._venue.now(), self._revision, evening.view)
        for audience in self._audiences:
            audience.show(state, public=self._changed or not self._secretly_changed)
        self._changed = self._secretly_changed = False

    def _notify(self, message: Message) -> None:
        for audience in self._audiences:
            audience.notice(self._notices.explain(message))
