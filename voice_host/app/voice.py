"""Choosing how the assistant sounds. Whatever changes a setting saves it."""

import importlib
import math
import subprocess
import sys
import tempfile
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from voice_host.app.context import Context
from voice_host.app.narration import (
    ENGINES,
    Engine,
    OpenVoice,
    installed_voices,
    is_hard_to_follow,
    open_narration,
    with_speech,
)
from voice_host.audio.devices import device_names, play_through
from voice_host.audio.samples import Samples
from voice_host.config.editing import set_values
from voice_host.config.own_phrases import load_narrator
from voice_host.errors import HostError, Notice, telling
from voice_host.jobs import Job
from voice_host.messages.outputs import Cue
from voice_host.models import store
from voice_host.synthesis.call import call_track
from voice_host.synthesis.choice import has_piper, looks_like_piper
from voice_host.synthesis.interface import Voice

PIPER_REQUIREMENT = "piper-tts>=1.3"


class ListedVoice(NamedTuple):
    engine: Engine
    name: str
    is_hard_to_follow: bool


class Sample(NamedTuple):
    voice: Voice
    sound: Samples


def speakers() -> list[str]:
    return list(device_names("output").values())


def voices(context: Context) -> list[ListedVoice]:
    """Those installed for the language. If an engine does not work, the host is told why."""
    found = []
    for engine in ENGINES:
        with telling(context.tell):
            installed = installed_voices(engine, context.language)
            found += [ListedVoice(engine, each.name, is_hard_to_follow(each)) for each in installed]
    return found


def trying_voice(context: Context, name: str | None) -> Context:
    """To hear a voice without choosing it: a listed one, any of Piper's, or the usual one."""
    if name is None:
        return with_speech(context, replace(context.settings.speech, voice=None))
    is_piper = looks_like_piper(name) or any(
        each.name == name for each in installed_voices("piper", context.language)
    )
    engine: Engine = "piper" if is_piper else "system"
    return with_speech(context, replace(context.settings.speech, engine=engine, voice=name))


def sample(context: Context) -> Sample:
    narrator = load_narrator(context.settings)
    [phrase] = narrator.phrases(Cue("sample"))
    with ExitStack() as stack:
        library = OpenVoice(context, narrator, stack).library
        return Sample(library.voice, library.sound(phrase) * context.settings.speech.volume)


def call(context: Context) -> Samples:
    """The ten numbers on the beat, as a night would call them, in a stand-in voice if need be."""
    narrator = load_narrator(context.settings)
    with ExitStack() as stack:
        narration = open_narration(context, narrator, stack, real_time=False)
        numbers = [narration.sound(phrase) for phrase in narrator.call()]
    return call_track(numbers, context.settings.timers.call_beat) * context.settings.speech.volume


def play(
    context: Context, sound: Samples, is_cancelled: Callable[[], bool] = lambda: False
) -> None:
    """Through the chosen speaker. Returns when it has ended."""
    play_through(context.settings.speech.device, sound, is_cancelled)


def choose_voice(context: Context, name: str | None) -> Context:
    return _saved_if_it_speaks(trying_voice(context, name))


def switch_to_piper(context: Context, job: Job) -> Context:
    """Install Piper and the language's voice, as far as they are missing, and choose them."""
    if not has_piper():
        _install_piper(job)
    speech = replace(context.settings.speech, engine="piper", voice=None)
    context = replace(context, obtain_voice=partial(store.obtain, job=job))
    return _saved_if_it_speaks(with_speech(context, speech))


def _saved_if_it_speaks(context: Context) -> Context:
    sample(context)
    speech = context.settings.speech
    set_values(context.config_path, {"speech.engine": speech.engine, "speech.voice": speech.voice})
    return context


def _install_piper(job: Job) -> None:
    """It is under the GPL, so it comes only when the host asks for it."""
    job.begin(Notice("voice.installing_piper"))
    pip = [sys.executable, "-X", "utf8", "-m", "pip", "--disable-pip-version-check"]
    with (
        tempfile.TemporaryFile("w+", encoding="utf-8", errors="replace") as errors,
        subprocess.Popen(
            [*pip, "install", "--only-binary", ":all:", PIPER_REQUIREMENT],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=errors,
        ) as installing,
    ):
        try:
            job.wait_until(lambda: installing.poll() is not None, math.inf)  # pip gives up itself.
        finally:
            installing.terminate()
        importlib.invalidate_caches()
        if installing.returncode:
            errors.seek(0)
            last_line = errors.read().strip().rpartition("\n")[2]
            raise HostError("voice.piper_not_installed", cause=last_line)
