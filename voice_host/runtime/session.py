"""The game's thread: signals in, the conductor's outputs carried out in order."""

from collections.abc import Iterable, Sequence
from typing import Any

from voice_host.conductor.views import choices, needs_masking, public_view
from voice_host.errors import HostError
from voice_host.messages.commands import Command, Source
from voice_host.messages.outputs import Cue, Entry, Event, Hush, Mark, NewGame, Output, Refusal, Say
from voice_host.messages.signals import (
    PauseKey,
    Peek,
    Quit,
    Signal,
    Spoken,
    TalkButton,
    Tapped,
    Trouble,
    Typed,
)
from voice_host.messages.view import Audience, HostView
from voice_host.phrases.language import notices
from voice_host.phrases.parser import parser
from voice_host.runtime.attention import Listening
from voice_host.runtime.ears import FALLING_BEHIND, STALE_SECONDS
from voice_host.runtime.evening import Evening
from voice_host.runtime.narration import Began, Narration
from voice_host.runtime.remote_control import Taps, check_answer, roles
from voice_host.runtime.rigs import Rig


class Session:
    def __init__(
        self, evening: Evening, rig: Rig, narration: Narration, audiences: Sequence[Audience],
        language: str, *, wake_word: bool = True,
    ) -> None:  # fmt: skip
        self._evening = evening
        self._rig = rig
        self._narration = narration
        self._audiences = audiences
        self._parser = parser(language)
        self._notices = notices(language)
        self._listening = Listening(narration, wake_word=wake_word)
        self._taps = Taps()
        self._revision = 0
        self._changed = self._secretly_changed = self._warned_of_disk = False

    def run(self) -> None:
        self._show()
        self._publish("ready")
        conductor = self._evening.conductor
        if self._evening.is_restored:
            self._carry_out(conductor.restore(self._rig.now()))
        else:
            self._carry_out(
                conductor.remark(Cue("unfinished_game" if self._evening.unfinished else "welcome"))
            )
        self._keep_time()
        while True:
            for signal in self._rig.wait():
                if isinstance(signal, Quit):
                    self._carry_out(self._evening.conductor.note_time(self._rig.now()))
                    return
                self._receive(signal)
            self._keep_time()

    def _receive(self, signal: Signal) -> None:
        conductor, now = self._evening.conductor, self._rig.now()
        match signal:
            case Typed(text) if text.strip():
                self._typed(text)
            case Spoken() if now - signal.end > STALE_SECONDS:
                self._receive(FALLING_BEHIND)
            case Spoken():
                command = self._listening.believed(signal)
                self._give(command, "voice") if command else self._carry_out(conductor.unsure(now))
            case Tapped():
                signal.reply.set_result(self._tap(signal))
            case Peek(reply):
                reply.set_result(roles(conductor))
            case TalkButton(held):
                self._listening.press(now, held=held)
            case PauseKey():
                self._give(Command("resume" if conductor.steps.paused else "pause"), "hand")
            case Trouble(notice, cue, pauses):
                self._notify(notice)
                if cue and pauses:
                    self._carry_out(conductor.interrupt(now, Cue(cue)))
                elif cue:
                    self._carry_out(conductor.remark(Cue(cue)))

    def _typed(self, text: str) -> None:
        if command := self._parser.parse(text):
            self._give(command, "hand")
            return
        # It may be a mistyped secret: so no sound, no event and no echo.
        for audience in self._audiences:
            audience.mark("not_understood")

    def _give(self, command: Command, source: Source) -> list[Output]:
        outputs: list[Output] = []
        if command.name == "pair":
            for audience in self._audiences:
                audience.pair_again()
        elif command.name == "resume" and self._evening.unfinished:
            try:
                self._evening.resume(self._evening.unfinished)
                outputs = [Hush(), *self._evening.conductor.restore(self._rig.now())]
            except HostError as problem:
                self._notify(problem)
        else:
            outputs = self._evening.conductor.command(command, self._rig.now(), source)
        self._carry_out(outputs)
        return outputs

    def _tap(self, tap: Tapped) -> dict[str, Any]:
        if not self._taps.is_fresh(tap, self._evening.conductor.table.step):
            return {"taken": False, "stale": True}
        for output in self._give(tap.command, "hand"):
            if isinstance(output, Refusal | Mark) and output.reason:
                return {"taken": False, "reason": self._narration.narrator.text([output.reason])}
        return {"taken": True, "answer": check_answer(self._evening.conductor, tap.command)}

    def _keep_time(self) -> None:
        now = self._rig.now()
        self._speak(now)
        self._carry_out(self._evening.conductor.tick(now))
        self._warn_of_disk()
        self._speak(now)
        conductor, ears = self._evening.conductor, self._rig.ears
        self._narration.mixer.mask(conductor.table.day if needs_masking(conductor.table) else None)
        if ears:
            ears.attention = self._listening.attention(conductor)
        if self._changed or self._secretly_changed:
            self._show()
        for audience in self._audiences:
            audience.refresh(
                now, ears.level if ears else None, talking=self._listening.is_pressed(now)
            )

    def _warn_of_disk(self) -> None:
        """Aloud only along with something public, since a secret entry draws no sound."""
        if self._evening.is_saved:
            self._warned_of_disk = False
        elif self._changed and not self._warned_of_disk:
            self._warned_of_disk = True
            self._carry_out(self._evening.conductor.remark(Cue("disk_trouble")))

    def _speak(self, now: float) -> None:
        while news := self._narration.poll(now, self._rig.latency()):
            if isinstance(news, Began):
                self._publish("said", text=news.text, seconds=news.seconds)
            else:
                self._changed = True
                self._carry_out(self._evening.conductor.spoken(news.ticket, now))

    def _carry_out(self, outputs: Iterable[Output]) -> None:
        for output in outputs:
            match output:
                case Entry():
                    self._evening.write(output)
                case Event(name, fields):
                    self._revision += name == "heard"
                    self._publish(name, **fields)
                case Refusal(reason):
                    self._publish("refused", reason=self._narration.narrator.text([reason]))
                case Say():
                    self._narration.add(output)
                case Hush():
                    self._narration.hush(self._rig.now(), self._rig.latency())
                case Mark(taken):
                    self._secretly_changed = True
                    for audience in self._audiences:
                        audience.mark("taken" if taken else "not_taken")
                case NewGame():
                    self._evening.next_game()
                    self._carry_out(self._evening.conductor.remark(Cue("new_game")))

    def _publish(self, name: str, **fields: object) -> None:
        self._changed = True
        event = {"t": round(self._rig.now(), 2), "event": name, **fields}
        for audience in self._audiences:
            audience.event(event)

    def _show(self) -> None:
        conductor, now = self._evening.conductor, self._rig.now()
        knows_roles = conductor.record.game.secrets.deal is not None
        state = HostView(
            public_view(conductor, now), choices(conductor, now), self._revision, knows_roles
        )
        for audience in self._audiences:
            audience.show(state, public=self._changed or not self._secretly_changed)
        self._changed = self._secretly_changed = False

    def _notify(self, notice: HostError) -> None:
        for audience in self._audiences:
            audience.notice(self._notices.explain(notice))
