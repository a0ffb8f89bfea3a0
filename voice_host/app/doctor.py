"""Whether this computer can host a game, and what to do where it cannot."""

import shutil
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, suppress
from dataclasses import dataclass
from typing import Literal

import numpy as np

from voice_host.app import voice
from voice_host.app.context import Context
from voice_host.app.earpiece import earpieces, try_earpiece
from voice_host.app.hearing import RECOGNIZER_ADVICE, recognizer_findings
from voice_host.app.narration import is_hard_to_follow, night_mixer
from voice_host.audio.devices import Microphone, device_names, driver_chatter_hidden
from voice_host.audio.samples import HEARING_RATE, SPEAKING_RATE, Samples, resample
from voice_host.errors import HostError, Message, Notice, cause
from voice_host.files.folders import cache_folder, data_folder
from voice_host.files.writing import make_private_folder, write_whole
from voice_host.listening.echo import delay
from voice_host.runtime.takes import advice, is_narrow, levels, record
from voice_host.synthesis.tones import beep

Subject = Literal[
    "config", "folders", "microphone", "voice", "speaker", "earpiece", "music", "models"
]
Verdict = Literal["good", "advice", "fault"]
Remedy = Literal[
    "edit_settings",
    "choose_microphone",
    "choose_speaker",
    "choose_earpiece",
    "get_piper",
    "fetch_model",
]

_LEAST_FREE_MEGABYTES = 50
_LISTENING_SECONDS = 2.5
_LEAST_VOLUME = 0.05
_ADVICE = {
    *("voice.robotic", "doctor.narrow", "doctor.not_heard"),
    *("practice.too_quiet", "practice.too_far", "practice.not_close"),
    *RECOGNIZER_ADVICE,
}


@dataclass(frozen=True)
class Finding:
    subject: Subject
    verdict: Verdict
    message: Message
    """What was found and, unless it is good, how to fix it."""
    remedy: Remedy | None = None
    """The part of the fix that the program can do, for a page to put on a button."""


def examine(context: Context, subjects: Iterable[Subject] | None = None) -> Iterator[Finding]:
    """Findings as they are made. Just before it listens, it tells the host to speak."""
    with suppress(HostError):  # The config's own check reports it.
        context = context.loaded()
    for subject in _CHECKS if subjects is None else subjects:
        check, remedy = _CHECKS[subject]
        try:
            with driver_chatter_hidden():
                for message in check(context):
                    if isinstance(message, HostError):
                        yield Finding(subject, "fault", message, _remedy(message, remedy))
                    elif message.key in _ADVICE:
                        yield Finding(subject, "advice", message, remedy)
                    else:
                        yield Finding(subject, "good", message)
        except HostError as problem:
            yield Finding(subject, "fault", problem, _remedy(problem, remedy))


def _remedy(problem: HostError, usual: Remedy | None) -> Remedy | None:
    if problem.key.startswith(("system.", "sound.no_portaudio")):
        return None
    if problem.key == "doctor.muted":
        return "edit_settings"
    if problem.key.startswith(("recordings.", "phrases.", "file.")) and usual == "get_piper":
        return "edit_settings"
    return usual


def _config(context: Context) -> Iterator[Notice]:
    context.loaded()
    key = "doctor.config" if context.config_path.exists() else "doctor.no_config"
    yield Notice(key, path=context.config_path)


def _folders(_context: Context) -> Iterator[Notice]:
    for key, folder in (("doctor.data", data_folder()), ("doctor.cache", cache_folder())):
        try:
            make_private_folder(folder)
            write_whole(folder / ".probe", b"probe")
            (folder / ".probe").unlink()
        except OSError as error:
            raise HostError("doctor.bad_folder", folder=folder, cause=cause(error)) from error
        free = shutil.disk_usage(folder).free // 2**20
        if free < _LEAST_FREE_MEGABYTES:
            raise HostError("doctor.disk_full", folder=folder, megabytes=free)
        yield Notice(key, folder=folder, megabytes=free)


def _microphone(context: Context) -> Iterator[Notice]:
    if names := device_names("input"):
        yield Notice("doctor.inputs", names="; ".join(names.values()))
    take = record(
        context.settings.listening.device,
        _LISTENING_SECONDS,
        started=lambda: context.tell(Notice("doctor.say_something")),
    )
    if not take.any():
        raise HostError("live.only_zeros")
    level = levels(take)
    if level.clipped:
        raise HostError("practice.too_loud")
    figures = {"voice": round(level.voice), "background": round(level.background)}
    if not level.has_voice:
        raise HostError("doctor.only_noise", **figures)
    yield Notice("doctor.levels", **figures)
    if key := advice(level, close_mic=context.settings.listening.close_mic):
        yield Notice(key)
    if is_narrow(take):
        yield Notice("doctor.narrow")


def _voice(context: Context) -> Iterator[Notice]:
    chosen = voice.sample(context).voice
    yield Notice("doctor.voice", name=chosen.name)
    if is_hard_to_follow(chosen):
        yield Notice("voice.robotic")


def _speaker(context: Context) -> Iterator[Notice]:
    if names := voice.speakers():
        yield Notice("doctor.outputs", names="; ".join(names))
    if (volume := context.settings.speech.volume) < _LEAST_VOLUME:
        raise HostError("doctor.muted", volume=f"{volume:g}")
    try:
        sound = voice.sample(context).sound
    except HostError:  # The voice's own check reports it.
        sound = beep() * context.settings.speech.volume
    yield Notice("doctor.played" if _is_heard_back(context, sound) else "doctor.not_heard")


def _is_heard_back(context: Context, sound: Samples) -> bool:
    """No system tells whether its speaker is turned down, so the microphone is asked."""
    blocks: list[Samples] = []
    with closing(Microphone(context.settings.listening.device, blocks.append)) as microphone:
        with suppress(HostError):  # The microphone's own check reports it.
            microphone.open()
        voice.play(context, sound)
    played = resample(sound, SPEAKING_RATE, HEARING_RATE)
    heard = np.concatenate([np.zeros_like(played), *blocks, np.zeros_like(played)])
    return bool(heard.any() and delay.find(played, heard))


def _earpiece(context: Context) -> Iterator[Notice]:
    with suppress(HostError):  # It matters only to a host who has one, and is then said below.
        if names := earpieces(context):
            yield Notice("doctor.earpieces", names="; ".join(names))
    if context.settings.speech.earpiece:
        yield Notice("doctor.earpiece", name=try_earpiece(context))
    else:
        yield Notice("earpiece.none")


def _music(context: Context) -> Iterator[Notice]:
    if context.settings.night.music:
        night_mixer(context)
        yield Notice("doctor.music", folder=context.settings.night.music)


_CHECKS: dict[Subject, tuple[Callable[[Context], Iterator[Message]], Remedy | None]] = {
    "config": (_config, "edit_settings"),
    "folders": (_folders, None),
    "microphone": (_microphone, "choose_microphone"),
    "voice": (_voice, "get_piper"),
    "speaker": (_speaker, "choose_speaker"),
    "earpiece": (_earpiece, "choose_earpiece"),
    "music": (_music, "edit_settings"),
    "models": (recognizer_findings, "fetch_model"),
}
