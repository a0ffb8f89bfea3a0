"""What the desk adds to the site: its settings, its sound, its keys and the status of it all."""

from collections.abc import Callable
from dataclasses import replace
from typing import TypeVar

from pydantic_core import to_json

from voice_host.app.context import Context, Noticeboard
from voice_host.app.opening import bring_back_unsaved, new_loop, open_the_desk, terms
from voice_host.app.own_voice import sort_by_language
from voice_host.app.preparation import Preparation
from voice_host.app.sound_check import Progress, is_first_run
from voice_host.app.sound_system import SoundSystem
from voice_host.app.usable import quietly_usable
from voice_host.app.voice_errand import VoiceErrand
from voice_host.errors import HostError, Notice
from voice_host.messages.commands import NewGame
from voice_host.messages.events import Accepted, Event
from voice_host.messages.signals import Quit
from voice_host.runtime.requests import ChangeEvening
from voice_host.web.desk.errands import errand_view, hearing_view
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
        self.hearing = Preparation()
        self.voice = VoiceErrand(lambda _: None, self._take_new_voice, asks_first=True)
        board, overrides = Noticeboard(self.watch.notice), started_with.overrides
        context: Context = DeskContext(
            started_with.settings, board, overrides, self.voice.obtain, self.watch.ask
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
        self.sound = SoundSystem(self.loop, lambda: self.context, self.hearing)
        bring_back_unsaved(context)
        if not self.config_problem:
            sort_by_language(context.language)
            working = quietly_usable(context)
            self.hearing.go_on_from_last_run(working)
            self.voice.go_on_from_last_run(working)
        open_the_desk(self.loop, context)

    def go_on_with(self, context: Context) -> None:
        """After the settings have been saved."""
        if context.language != self.context.language:
            self.watch.dismiss(self.watch.notices)
            self.voice.drop()
        self.context = replace(context, board=self.context.board)
        self.config_problem = ""
        self.loop.ask(ChangeEvening(terms(context)))
        self.hearing.look(quietly_usable(context))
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
        words = self.sound.words
        signal = words and words.editor.press(key, at_night=self.watch.phase == "night")
        if signal and not isinstance(signal, Quit):
            self.watch.question = ""
            self.loop.post(signal)

    def event(self, time: float, event: Event) -> None:
        super().event(time, event)
        if event == Accepted(NewGame()):  # A voice that came in the last game has been waiting.
            self.sound.refit()

    def close(self) -> None:
        self.hearing.close()
        self.voice.close()
        self.loop.close()
        self.phones.close()
        self.sound.close()

    def _take_new_voice(self) -> None:
        self.context = self.context.loaded()
        self.sound.refit(has_new_voice=True)
        if self.loop.view.is_in_play:
            self.context.tell(Notice("voice.arrived"))

    def _status(self) -> str:
        progress, words, state = self.sound.progress, self.sound.words, self.loop.view
        view, evening, dealer = state.view, state.evening, self.pairings["dealer"]
        status = {
            "language": self.context.language,
            "wake_word": words.wake_word if words else "",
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
            "errands": {
                "hearing": hearing_view(self.hearing, self.context),
                "voice": errand_view(self.voice, self.context),
            },
            "pairings": self.watch.pairings,
            "notices": self.watch.notices,
            "hearing": self.watch.hearing(self.context.language),
            "typed": words.editor.visible(at_night=self.watch.phase == "night") if words else "",
            "question": self.watch.question,
            "progress": progress and replace(progress, level=level_shown(progress.level)),
            "links": self.phones.links,
            "dealing": evening.dealing,
            "dealing_code": None if dealer.key else dealer.code,
        }
        return to_json(status).decode()
