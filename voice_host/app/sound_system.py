"""Who has the microphone and the speaker: the game, or one task of the sound check.

One thread does all the work with them in turn, so the loop waits for none of it. No download or
audition runs there, since a game would wait for it.
"""

from collections.abc import Callable
from concurrent.futures import Future
from contextlib import ExitStack, suppress
from dataclasses import replace
from typing import Literal, NamedTuple, TypeVar

from voice_host.app.context import Context
from voice_host.app.equipping import EquipmentBuilder
from voice_host.app.preparation import Preparation
from voice_host.app.sound_check import Progress
from voice_host.app.usable import usable
from voice_host.audio.devices import driver_chatter_hidden, rescan
from voice_host.background import Worker
from voice_host.config.loading import wake_word
from voice_host.config.settings import Settings
from voice_host.errors import HostError, for_the_host
from voice_host.runtime.awake import kept_awake
from voice_host.runtime.line_editor import LineEditor
from voice_host.runtime.loop import Loop
from voice_host.runtime.requests import Equip

Result = TypeVar("Result")
_GIVE_WAY = ("meter", "sample", "call")


class Words(NamedTuple):
    wake_word: str
    editor: LineEditor


class SoundSystem:
    def __init__(self, loop: Loop, context: Callable[[], Context], hearing: Preparation) -> None:
        self.progress: Progress | None = None
        self.words: Words | None = None
        """Those that the game was last given, which may not be the settings' own."""
        self._hearing = hearing
        self._loop = loop
        self._context = context
        self._worker = Worker("sound")
        self._open = ExitStack()
        self._is_wanted = self._is_outdated = False
        self._fitted_to: Settings | None = None

    @property
    def power(self) -> Literal["off", "starting", "on"]:
        return "on" if self._fitted_to else "starting" if self._is_wanted else "off"

    def switch_on(self, *, can_wait: bool = False) -> Future[None]:
        if not can_wait:
            self.cancel()
        self._is_wanted = True
        return self.refit()

    def switch_off(self) -> Future[None]:
        self._is_wanted = False
        return self.refit()

    def refit(self, *, has_new_voice: bool = False) -> Future[None]:
        """Give the game what the settings now ask for, unless it is being played."""
        self._is_outdated |= has_new_voice
        return self._worker.submit(self._fit)

    def require_may_change_to(self, settings: Settings) -> None:
        is_changed = _about_sound(settings) != _about_sound(self._context().settings)
        if is_changed and self._fitted_to and self._loop.view.is_in_play:
            raise HostError("desk.pause_first")

    def lend(self, task: str, work: Callable[[Progress], Result]) -> Result:
        """What only shows or plays gives way to another task."""
        if (busy := self.progress) and busy.task not in _GIVE_WAY and not busy.is_cancelled:
            raise HostError("desk.busy")
        if self._fitted_to and self._loop.view.is_in_play:
            raise HostError("desk.pause_first")
        self.cancel()
        self.switch_off()
        progress = self.progress = Progress(task)  # At once, so that it can be cancelled.
        return self._worker.submit(lambda: self._on_loan(progress, work)).result()

    def cancel(self) -> None:
        if progress := self.progress:
            progress.is_cancelled = True

    def close(self) -> None:
        self.cancel()
        was_on, switched_off = self._fitted_to, self.switch_off()
        if was_on:  # One that is still getting ready has nothing to close.
            switched_off.result()
        self._worker.close()

    def _on_loan(self, progress: Progress, work: Callable[[Progress], Result]) -> Result:
        try:
            self._take_off()
            with driver_chatter_hidden():
                with suppress(HostError):  # A task that needs PortAudio says so itself.
                    rescan()
                return work(progress)
        finally:
            if self.progress is progress:
                self.progress = None

    def _fit(self) -> None:
        context = self._context()
        asked = _about_sound(context.settings)
        is_current = self._fitted_to == asked and not self._is_outdated
        if self._is_wanted and self._fitted_to and (is_current or self._loop.view.is_in_play):
            return
        self._take_off()
        if not self._is_wanted:
            return
        try:
            self._is_outdated, context = False, usable(context)
            with ExitStack() as stack:
                equipment = EquipmentBuilder(context, stack, self._loop).live(self._hearing)
                stack.enter_context(kept_awake())
                if self._is_wanted:
                    self.words = Words(wake_word(context.settings), LineEditor(equipment.parser))
                    self._loop.ask(Equip(equipment))
                    self._open, self._fitted_to = stack.pop_all(), asked
        except Exception as error:
            self._is_wanted = False
            context.tell(for_the_host(error))

    def _take_off(self) -> None:
        if self._fitted_to:
            with self._open, suppress(HostError):  # The loop may have ended.
                self._fitted_to = None
                self._loop.ask(Equip(None))


def _about_sound(settings: Settings) -> Settings:
    """All but what an evening can take in its stride."""
    usual = Settings()
    in_stride = "rules", "timers", "scoring", "screen", "club"
    return replace(settings, **{name: getattr(usual, name) for name in in_stride})
