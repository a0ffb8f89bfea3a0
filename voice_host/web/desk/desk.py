"""What the desk adds to the site: its settings, its sound, its keys and the status of it all."""

from collections.abc import Callable
from dataclasses import replace
from typing import TypeVar

from pydantic_core import to_json

from voice_host.app.context import Context, Noticeboard
from voice_host.app.opening import (
    a_deal_was_cut_short,
    begin_evening,
    bring_back_unsaved,
    new_loop,
    resume_evening,
    terms,
)
from voice_host.app.sound_check import Progress, is_first_run
from voice_host.app.sound_system import SoundSystem
from voice_host.config.loading import wake_word
from voice_host.config.own_phrases import load_parser
from voice_host.errors import HostError, telling
from voice_host.messages.signals import Quit
from voice_host.runtime.line_editor import LineEditor
from voice_host.runtime.requests import ChangeEvening
from voice_host.web.desk.watch import Watch, level_shown
from voice_host.web.desk.wording import DeskContext
from voice_host.web.feed import Feed
from voice_host.web.pairing import Pairing
from voice_host.web.phones import Phones
from voice_host.web.server import Server
from voice_host.web.site import Site

Result = TypeVar("Result")
_STATUS_FRAME_SECONDS = 0.05


class Desk(Site):
    def __init__(self, started_with: Context, server: Server) -> None:
        """A broken config does not keep the desk shut: the page says what is wrong with it."""
        self.watch = Watch()
        self.config_problem = ""
        self.is_first_run = is_first_run()
        self._editor: LineEditor | None = None
        board, note_progress = Noticeboard(self.watch.notice), self.watch.note_progress
        context: Context = DeskContext(
            started_with.settings, board, started_with.overrides, note_progress, self.watch.ask
        )
        try:
            context = context.loaded()
        except HostError as problem:
            self.config_problem = started_with.texts.explain(problem)
        super().__init__(new_loop(context, lambda message: self.context.tell(message)), context)
        self.loop.audiences.append(self.watch)
        self.pairings |= {"desk": Pairing(), "dealer": Pairing()}
        self.feeds["desk"] = Feed(self._status, _STATUS_FRAME_SECONDS), ("desk",)
        self.phones = Phones(self, server)
        self.sound = SoundSystem(self.loop, lambda: self.context)
        bring_back_unsaved(context)
        if a_deal_was_cut_short():
            with telling(context.tell):
                resume_evening(self.loop)
        else:
            begin_evening(self.loop, context)

    def go_on_with(self, context: Context) -> None:
        """After the settings have been saved."""
        if context.language != self.context.language:
            self.watch.dismiss(self.watch.notices)
        self.context = replace(context, board=self.context.board)
        self.config_problem, self._editor = "", None
        self.loop.ask(ChangeEvening(terms(context)))
        self.sound.refit()

    def reload_settings(self) -> None:
        context = self.context.loaded()
        self.sound.require_may_change_to(context.settings)
        self.go_on_with(context)

    def with_devices(self, task: str, work: Callable[[Progress], Result]) -> Result:
        def afresh(progress: Progress) -> Result:
            self.watch.dismiss(self.watch.notices)  # What is still wrong will be said again.
            return work(progress)

        return self.sound.lend(task, afresh)

    def press(self, key: str) -> None:
        """The terminal's keys, with its care for secrets, except the one that quits."""
        self._editor = editor = self._editor or LineEditor(load_parser(self.context.settings))
        signal = editor.press(key, at_night=self.watch.phase == "night")
        if signal and not isinstance(signal, Quit):
            self.watch.question = ""
            self.loop.post(signal)

    def close(self) -> None:
        self.loop.close()
        self.phones.close()
        self.sound.close()

    def _status(self) -> str:
        progress, editor, state = self.sound.progress, self._editor, self.loop.view
        view, evening, dealer = state.view, state.evening, self.pairings["dealer"]
        status = {
            "language": self.context.language,
            "wake_word": wake_word(self.context.settings),
            "is_first_run": self.is_first_run,
            "config_problem": self.config_problem,
            "power": self.sound.power,
            "phase": self.watch.phase,
            "changes": [
                self.changes,
                view.deck,
                view.winner,
                state.knows_roles,
                replace(evening, dealing=None),
            ],
            "preparing": self.watch.preparing,
            "pairings": self.watch.pairings,
            "notices": self.watch.notices,
            "hearing": self.watch.hearing(self.context.language),
            "typed": editor.visible(at_night=self.watch.phase == "night") if editor else "",
            "question": self.watch.question,
            "progress": progress and replace(progress, level=level_shown(progress.level)),
            "links": self.phones.links,
            "dealing": evening.dealing,
            "dealing_code": None if dealer.key else dealer.code,
        }
        return to_json(status).decode()
