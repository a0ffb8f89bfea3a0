"""The parts of app/ that one desk holds for the evening, and the status that its pages follow."""

import threading
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from voice_host.app.context import Context, Noticeboard
from voice_host.app.dealing import Dealer
from voice_host.app.phones import Phones
from voice_host.app.running import RunningEvening
from voice_host.app.sound_check import SoundCheck, is_first_run
from voice_host.config.loading import wake_word
from voice_host.config.own_phrases import load_parser
from voice_host.errors import HostError
from voice_host.messages.signals import Quit
from voice_host.messages.view import Audience
from voice_host.runtime.line_editor import LineEditor
from voice_host.web.desk.watch import Watch, level_shown
from voice_host.web.desk.wording import DeskContext
from voice_host.web.hub import Hub


class Desk:
    def __init__(self, started_with: Context, audiences: Sequence[Audience] = ()) -> None:
        """A broken config does not keep the desk shut: the page says what is wrong with it."""
        self.hub = Hub()
        self.watch = Watch()
        self.changes = 0
        self.config_problem = ""
        self.is_first_run = is_first_run()
        self.closing = threading.Event()
        self._board = Noticeboard(self.watch.notice)
        self._editor: LineEditor | None = None
        context: Context = DeskContext(
            started_with.settings, self._board, started_with.overrides, self.watch.note_progress
        )
        try:
            context = context.loaded()
        except HostError as problem:
            self.config_problem = started_with.texts.explain(problem)
        devices = threading.Lock()
        self.phones = Phones(lambda signal: self.running.post(signal))
        everyone = [self.hub, self.watch, self.phones, *audiences]
        self.running: RunningEvening = RunningEvening(context, everyone, devices)
        self.sound = SoundCheck(devices, self._switch_off)
        self.dealer = Dealer(self.running)

    @property
    def context(self) -> Context:
        return self.running.context

    def go_on_with(self, context: Context) -> None:
        """After the settings have been saved."""
        is_new_language = context.language != self.context.language
        if is_new_language:
            self.watch.dismiss(self.watch.notices)
        self.running.change_to(replace(context, board=self._board))
        self.config_problem, self._editor = "", None
        if self.phones.links and is_new_language:
            with suppress(HostError):  # The page of codes says why, when it is opened.
                self.phones.serve(self.context, lan=False)

    def reload_settings(self) -> None:
        self.go_on_with(self.context.loaded())

    def switch_on(self) -> None:
        self.sound.cancel()
        self.running.start()

    def press(self, key: str) -> None:
        """The terminal's keys, with its care for secrets, except the one that quits."""
        self._editor = editor = self._editor or LineEditor(load_parser(self.context.settings))
        signal = editor.press(key)
        editor.visible(at_night=self._phase == "night")
        if signal and not isinstance(signal, Quit):
            self.running.post(signal)

    def shut_down(self) -> None:
        if not self.running.with_evening(lambda evening: evening.may_quit()):
            raise HostError("desk.not_saved")
        self.closing.set()

    def close(self) -> None:
        self.sound.cancel()
        self.running.close()
        self.phones.close()
        self.dealer.abandon()

    def status(self) -> dict[str, object]:
        state, progress, editor = self.watch.state, self.sound.progress, self._editor
        view = state.view if state else None
        return {
            "language": self.context.language,
            "wake_word": wake_word(self.context.settings),
            "is_first_run": self.is_first_run,
            "config_problem": self.config_problem,
            "power": self.running.power,
            "phase": self._phase,
            "changes": [
                self.changes,
                view and (view.deck, view.winner, bool(view.phase), view.sitting_out),
                view and [seat.name for seat in view.seats],
            ],
            "preparing": self.watch.preparing,
            "pairings": self.watch.pairings,
            "notices": self.watch.notices,
            "hearing": self.watch.hearing(self.context.language),
            "typed": editor.visible(at_night=self._phase == "night") if editor else "",
            "progress": progress and replace(progress, level=level_shown(progress.level)),
            "links": self.phones.links,
            "dealing": self.dealer.turn(),
            "dealing_code": self.dealer.pairing.code,
        }

    def _switch_off(self) -> None:
        """The next loop says again whatever is still wrong with the equipment."""
        self.running.stop()
        self.watch.dismiss(self.watch.notices)

    @property
    def _phase(self) -> str | None:
        return self.watch.state.view.phase if self.watch.state else None
