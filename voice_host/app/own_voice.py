"""The ten numbers of the call, in the host's own voice."""

from collections.abc import Callable
from pathlib import Path

from voice_host.app.context import Context
from voice_host.audio.devices import driver_chatter_hidden
from voice_host.audio.samples import HEARING_RATE, SPEAKING_RATE, Samples, resample
from voice_host.audio.sound_files import write_sound
from voice_host.config.editing import set_values
from voice_host.engine.roles import SEATS
from voice_host.errors import HostError
from voice_host.files.folders import data_folder
from voice_host.files.writing import make_private_folder, writing_to
from voice_host.runtime.takes import record
from voice_host.synthesis.own_recordings import number_in

_TAKE_SECONDS = 2.5


def recorded_numbers() -> list[int]:
    return [seat for seat in SEATS if _file(seat).is_file()]


def uses_own_numbers(context: Context) -> bool:
    return context.settings.speech.recordings == _folder()


def record_number(
    context: Context, seat: int, started: Callable[[], None] = lambda: None
) -> Samples:
    """From the chosen microphone. `started` is the host's cue to speak."""
    with driver_chatter_hidden():
        take = record(context.settings.listening.device, _TAKE_SECONDS, started=started)
    return store_number(seat, take, HEARING_RATE)


def store_number(seat: int, take: Samples, rate: int) -> Samples:
    """The word as it will be called. A take that is refused leaves the earlier one in place."""
    if seat not in SEATS:
        raise ValueError(f"no seat {seat}")
    word = number_in(resample(take, rate, SPEAKING_RATE))
    with writing_to(_folder()):
        make_private_folder(_folder())
    write_sound(_file(seat), word, SPEAKING_RATE)
    return word


def use_own_numbers(context: Context, *, wanted: bool) -> None:
    """All ten or none: a number in another voice would stand out in the night."""
    speech = context.settings.speech
    if speech.recordings and not uses_own_numbers(context):
        raise HostError("recordings.other_folder", folder=speech.recordings, own=_folder())
    missing = [str(seat) for seat in SEATS if seat not in recorded_numbers()]
    if wanted and missing:
        raise HostError("recordings.numbers_missing", numbers=", ".join(missing))
    set_values(context.config_path, {"speech.recordings": str(_folder()) if wanted else None})


def _folder() -> Path:
    return data_folder().resolve() / "own-voice"


def _file(seat: int) -> Path:
    return _folder() / f"call-{seat}.wav"
