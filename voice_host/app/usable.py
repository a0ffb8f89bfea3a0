"""No setting switches the assistant off: one that does not work gives way to its default."""

from collections.abc import Callable, Collection
from dataclasses import replace
from functools import reduce
from typing import NamedTuple

from voice_host.app.context import Context, Noticeboard
from voice_host.app.narration import own_recordings
from voice_host.audio.device_names import Side
from voice_host.audio.devices import has_device
from voice_host.audio.music import load_music
from voice_host.config.own_phrases import load_narrator, load_parser
from voice_host.config.settings import Settings
from voice_host.errors import HostError, Notice
from voice_host.phrases.narrator import Narrator

_ABOUT_WHAT_IS_GONE = ("file.unreadable", "music.empty", "recordings.empty")


class _Trial(NamedTuple):
    check: Callable[[Settings], object]
    suspects: tuple[tuple[str, ...], ...]
    """The keys to do without if it fails, the smallest loss first."""


def _check_words(settings: Settings) -> None:
    load_narrator(settings)
    load_parser(settings)


def _check_recordings(settings: Settings) -> None:
    own_recordings(settings, Narrator(settings.language))


def _check_music(settings: Settings) -> None:
    if settings.night.masking and settings.night.music:
        load_music(settings.night.music)


_PHRASES, _WAKE_WORD = "speech.phrases", "listening.wake_word"
_TRIALS = (
    _Trial(_check_words, ((_PHRASES,), (_WAKE_WORD,), (_PHRASES, _WAKE_WORD))),
    _Trial(_check_recordings, (("speech.recordings",),)),
    _Trial(_check_music, (("night.music",),)),
)


def require_usable(settings: Settings, keys: Collection[str]) -> None:
    for trial in _TRIALS:
        if any(key in keys for key in trial.suspects[-1]):
            trial.check(settings)


def usable(context: Context, *, forgives_mistakes: bool = True, music: bool = True) -> Context:
    """The host is told of each. Without `forgives_mistakes`, only what is gone gives way."""
    settings = context.settings
    for trial in _TRIALS if music else _TRIALS[:-1]:
        is_set = any(value_of(settings, key) for key in trial.suspects[-1])
        if problem := is_set and _problem(trial, settings):
            if not (forgives_mistakes or problem.key in _ABOUT_WHAT_IS_GONE):
                raise problem
            for keys in trial.suspects:
                if not _problem(trial, tried := reduce(with_value, keys, settings)):
                    break
            for key in keys:
                context.tell(Notice(f"instead.{key.partition('.')[2]}", problem=problem))
            settings = tried
    return context.with_settings(settings)


def quietly_usable(context: Context) -> Context:
    """For all but a game. It leaves out the music, which is slow to try."""
    quiet = replace(context, board=Noticeboard(lambda _: None))
    return context.with_settings(usable(quiet, music=False).settings)


def _problem(trial: _Trial, settings: Settings) -> HostError | None:
    try:
        trial.check(settings)
    except HostError as problem:
        return problem
    return None


def with_present_devices(context: Context) -> Context:
    sides: dict[str, Side] = {"listening.device": "input", "speech.device": "output"}
    for key, side in sides.items():
        name = value_of(context.settings, key)
        if isinstance(name, str) and not has_device(side, name) and has_device(side, None):
            context.tell(Notice(f"instead.{side}", name=name))
            context = context.with_settings(with_value(context.settings, key))
            if side == "input":  # It is not the one that the host wears.
                context = context.with_listening(close_mic=False)
    return context


def value_of(section: object, key: str) -> object:
    return reduce(getattr, key.split("."), section)


def with_value(settings: Settings, key: str, value: object = None) -> Settings:
    section, _, name = key.rpartition(".")
    change = {name: value}
    if section:
        change = {section: replace(getattr(settings, section), **change)}
    return replace(settings, **change)  # type: ignore[arg-type]
