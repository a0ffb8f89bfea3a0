"""The ten numbers of the call, in the host's own voice. Each language has its own ten."""

from contextlib import suppress
from pathlib import Path

from voice_host.app.context import Context
from voice_host.app.sound_check import Progress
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


def recorded_numbers(language: str) -> list[int]:
    return [seat for seat in SEATS if _file(language, seat).is_file()]


def uses_own_numbers(context: Context) -> bool:
    return context.settings.speech.recordings == _root() and _has_all(context.language)


def record_number(context: Context, seat: int, progress: Progress) -> Samples | None:
    """From the chosen microphone. None if the host has stopped it."""
    with driver_chatter_hidden():
        take = record(
            context.settings.listening.device,
            _TAKE_SECONDS,
            started=progress.begin_recording,
            is_over=lambda: progress.is_cancelled,
        )
    progress.is_recording = False
    return None if progress.is_cancelled else store_number(context, seat, take, HEARING_RATE)


def store_number(context: Context, seat: int, take: Samples, rate: int) -> Samples:
    """The word as it will be called, from the tenth on. A refused take leaves the earlier one."""
    if seat not in SEATS:
        raise ValueError(f"no seat {seat}")
    language = context.language
    try:
        word = number_in(resample(take, rate, SPEAKING_RATE))
    except HostError as problem:
        raise HostError("recordings.bad_take", seat=seat, problem=problem) from None
    with writing_to(_root()):
        for folder in (data_folder(), _root(), _folder(language)):
            make_private_folder(folder)
        write_sound(_file(language, seat), word, SPEAKING_RATE)
        _put_in_use_if_whole(language)
    if _has_all(language) and not context.settings.speech.recordings:
        use_own_numbers(context, wanted=True)
    return word


def use_own_numbers(context: Context, *, wanted: bool) -> None:
    folder = context.settings.speech.recordings
    if folder not in (None, _root()):
        raise HostError("recordings.other_folder", folder=folder, own=_folder(context.language))
    missing = [str(seat) for seat in SEATS if seat not in recorded_numbers(context.language)]
    if wanted and missing:
        raise HostError("recordings.numbers_missing", numbers=", ".join(missing))
    set_values(context.config_path, {"speech.recordings": str(_root()) if wanted else None})


def sort_by_language(language: str) -> None:
    """1.1.0 kept one set, with no language. It is taken to be in the host's present one."""
    with suppress(OSError):  # They then still play, as they did.
        if unsorted := [path for path in _root().glob("[!.]*.*") if path.is_file()]:
            make_private_folder(_folder(language))
            for path in unsorted:
                path.replace(_folder(language) / path.name)
        _put_in_use_if_whole(language)


def _put_in_use_if_whole(language: str) -> None:
    """All ten or none: a number in another voice would stand out in the night."""
    if _has_all(language) and _folder(language).name != language:
        _folder(language).rename(_root() / language)


def _has_all(language: str) -> bool:
    return len(recorded_numbers(language)) == len(SEATS)


def _root() -> Path:
    return data_folder().resolve() / "own-voice"


def _folder(language: str) -> Path:
    in_use = _root() / language
    return in_use if in_use.is_dir() else _root() / f"{language}-unfinished"


def _file(language: str, seat: int) -> Path:
    return _folder(language) / f"call-{seat}.wav"
