"""Getting Piper or one of its voices, behind the game."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from voice_host.app import voice
from voice_host.app.context import Context
from voice_host.app.errand import Errand
from voice_host.errors import HostError, Tell
from voice_host.jobs import Job
from voice_host.models import store
from voice_host.models.catalog import Model


class VoiceErrand(Errand):
    def __init__(self, tell: Tell, has_arrived: Callable[[], None]) -> None:
        super().__init__()
        self._tell, self._has_arrived = tell, has_arrived
        self._last: Callable[[Job], object] | None = None

    def obtain(self, model: Model) -> Path:
        """For `Context.obtain_voice`. After a setback, only the host has it tried again."""
        if place := store.installed(model):
            return place
        if not self.setback:
            self._begin(partial(store.obtain, model))
        raise HostError("voice.not_here_yet", name=model.name)

    def get_piper(self, context: Context) -> None:
        self._begin(partial(voice.switch_to_piper, context))

    def try_again(self) -> None:
        if self._last:
            self._begin(self._last)

    def _begin(self, work: Callable[[Job], object]) -> None:
        def to_its_end(job: Job) -> None:
            work(job)
            self._has_arrived()

        if not self.job:
            self._last, self.setback = work, None
            self.begin(self._tell, to_its_end)
