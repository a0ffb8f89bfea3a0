"""Getting Piper or one of its voices, behind the game."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from voice_host.app import voice
from voice_host.app.context import Context
from voice_host.app.errand import Errand
from voice_host.config.editing import set_values
from voice_host.errors import HostError, Notice, Tell
from voice_host.files import dot_files
from voice_host.jobs import Job
from voice_host.models import store
from voice_host.models.catalog import Model

_UNDER_WAY = ".piper-download"


class VoiceErrand(Errand):
    def __init__(self, tell: Tell, has_arrived: Callable[[], None], *, asks_first: bool) -> None:
        super().__init__()
        self._tell, self._has_arrived, self._asks_first = tell, has_arrived, asks_first
        self._work: Callable[[Job], object] | None = None
        self._is_named_in_settings = False

    def obtain(self, model: Model) -> Path:
        """For `Context.obtain_voice`."""
        if place := store.installed(model):
            return place
        if not (self.job or self.setback):
            self._work, self._is_named_in_settings = partial(store.obtain, model), True
            self.setback = Notice("voice.on_offer", name=model.name, megabytes=model.megabytes)
            if not self._asks_first:
                self.go_on()
        raise HostError("voice.not_here_yet", name=model.name)

    def get_piper(self, context: Context) -> None:
        def work(job: Job) -> None:
            dot_files.keep(_UNDER_WAY, b"")
            try:
                voice.switch_to_piper(context, job)
            finally:
                if not job.is_cancelled:  # The program's end cancels it too.
                    dot_files.forget(_UNDER_WAY)

        if not self.job:
            self._work, self._is_named_in_settings = work, False
            self.go_on()

    def go_on_from_last_run(self, context: Context) -> None:
        if dot_files.find(_UNDER_WAY):
            self.get_piper(context)

    def go_on(self) -> None:
        """With what is on offer, or has met a setback."""

        def to_its_end(work: Callable[[Job], object], job: Job) -> None:
            work(job)
            self._work = None
            self._has_arrived()

        if self._work and not self.job:
            self.setback = None
            self.begin(self._tell, partial(to_its_end, self._work))

    def cancel(self) -> None:
        super().cancel()
        dot_files.forget(_UNDER_WAY)

    def drop(self) -> None:
        self.cancel()
        self._work = self.setback = None

    def do_without(self, context: Context) -> None:
        """For good: the settings no longer ask for it."""
        self.drop()
        if self._is_named_in_settings:
            set_values(context.config_path, {"speech.engine": "system", "speech.voice": None})
