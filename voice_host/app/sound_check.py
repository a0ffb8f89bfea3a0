"""The sound check's own tasks, and their progress for a page to show."""

from contextlib import closing, suppress
from dataclasses import dataclass, field

from voice_host import timing
from voice_host.app.context import Context
from voice_host.app.practice import Outcome, Practice
from voice_host.audio.devices import Microphone
from voice_host.audio.meter import decayed_peak
from voice_host.audio.samples import Samples
from voice_host.errors import HostError
from voice_host.files.folders import data_folder
from voice_host.files.writing import make_private_folder, write_whole
from voice_host.journal.folder import GAMES

_WATCHING_SECONDS = 60
_TRIAL_COMMANDS = 5


@dataclass
class Progress:
    task: str
    text: str = ""
    level: float | None = None
    is_recording: bool = False
    prompts: list[str] = field(default_factory=list)
    results: list[bool] = field(default_factory=list)
    is_cancelled: bool = False

    def report(self, text: str) -> None:
        self.text = text

    def begin_recording(self) -> None:
        self.is_recording = True


def watch_microphone(context: Context, progress: Progress) -> bool:
    """For a minute, since the page may be gone. Returns whether it ran that long."""

    def measure(samples: Samples) -> None:
        progress.level = decayed_peak(progress.level or 0, samples)

    with closing(Microphone(context.settings.listening.device, measure)) as microphone:
        microphone.open()
        timing.wait_until(
            lambda: progress.is_cancelled or not microphone.is_alive, _WATCHING_SECONDS
        )
        if not microphone.is_alive:
            raise HostError("live.microphone_lost")
    return not progress.is_cancelled


def try_commands(context: Context, progress: Progress, in_use: str) -> Outcome | None:
    """One follows another, so the host can stand where they will in a game."""
    with Practice(context, _TRIAL_COMMANDS, in_use) as practice:
        progress.prompts = [prompt.text for prompt in practice.prompts]
        for prompt in practice.prompts:
            take = practice.take(prompt, progress.begin_recording, lambda: progress.is_cancelled)
            if progress.is_cancelled:
                return None
            progress.results, progress.is_recording = [*progress.results, take.right], False
        return practice.outcome()


def is_first_run() -> bool:
    return not ((data_folder() / ".sound-checked").exists() or GAMES.journals())


def end_first_run() -> None:
    with suppress(HostError, OSError):  # At worst, the sound check is offered again.
        make_private_folder(data_folder())
        write_whole(data_folder() / ".sound-checked", b"")
