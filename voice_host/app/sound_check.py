"""The sound check: one thing at a time, with the game's devices on loan and its progress to see."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field

from voice_host import timing
from voice_host.app.context import Context
from voice_host.app.practice import LevelMeter, Outcome, Practice
from voice_host.audio.devices import driver_chatter_hidden, rescan
from voice_host.config.editing import set_values
from voice_host.errors import HostError
from voice_host.files.folders import data_folder
from voice_host.files.writing import make_private_folder, write_whole
from voice_host.journal.folder import stored_games

_WATCHING_SECONDS = 60
_FRAME_SECONDS = 0.05
_HANDOVER_SECONDS = 2
_TRIAL_COMMANDS = 5


@dataclass
class Progress:
    task: str
    text: str = ""
    share: float | None = None
    level: float | None = None
    is_recording: bool = False
    prompts: list[str] = field(default_factory=list)
    results: list[bool] = field(default_factory=list)
    is_cancelled: bool = False

    def report(self, text: str, share: float | None = None) -> None:
        self.text, self.share = text, share

    def begin_recording(self) -> None:
        self.is_recording = True


class SoundCheck:
    def __init__(self, devices: threading.Lock, stop_the_game: Callable[[], None]) -> None:
        self.progress: Progress | None = None
        self._devices = devices
        self._stop_the_game = stop_the_game

    @contextmanager
    def doing(self, task: str) -> Iterator[Progress]:
        """Only the level meter gives way to another task."""
        if (busy := self.progress) and busy.task != "meter" and not busy.is_cancelled:
            raise HostError("desk.busy")
        self.cancel()
        self._stop_the_game()
        if not self._devices.acquire(timeout=_HANDOVER_SECONDS):
            raise HostError("desk.busy")
        try:
            self.progress = Progress(task)
            with driver_chatter_hidden():
                with suppress(HostError):  # A task that needs PortAudio says so itself.
                    rescan()
                yield self.progress
        finally:
            self.progress = None
            self._devices.release()

    def cancel(self) -> None:
        """The meter and the trial stop; a download runs to its end."""
        if (progress := self.progress) and progress.task in ("meter", "trial"):
            progress.is_cancelled = True

    def watch_microphone(self, context: Context) -> bool:
        """For a minute, since the page may be gone. Returns whether it ran that long."""
        device = context.settings.listening.device
        with self.doing("meter") as progress, LevelMeter(device) as meter:
            end = timing.now() + _WATCHING_SECONDS
            while timing.now() < end:
                if timing.wait_until(lambda: progress.is_cancelled, _FRAME_SECONDS):
                    return False
                if not meter.is_alive:
                    raise HostError("live.microphone_lost")
                progress.level = meter.level
            return True

    def try_commands(self, context: Context) -> tuple[Outcome, list[tuple[str, bool]]] | None:
        """One follows another, so the host can stand where they will in a game."""
        with self.doing("trial") as progress, Practice(context, _TRIAL_COMMANDS) as practice:
            progress.prompts = [prompt.text for prompt in practice.prompts]
            for prompt in practice.prompts:
                take = practice.take(prompt, progress.begin_recording)
                if progress.is_cancelled:
                    return None
                progress.results, progress.is_recording = [*progress.results, take.right], False
            return practice.outcome(), list(zip(progress.prompts, progress.results, strict=True))


def choose_microphone(context: Context, name: str | None) -> None:
    """None is the system's default."""
    set_values(context.config_path, {"listening.device": name})


def is_first_run() -> bool:
    return not ((data_folder() / ".sound-checked").exists() or stored_games())


def end_first_run() -> None:
    with suppress(HostError, OSError):  # At worst, the sound check is offered again.
        make_private_folder(data_folder())
        write_whole(data_folder() / ".sound-checked", b"")
