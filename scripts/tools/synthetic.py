"""Synthetic speech for recordings and benchmarks: Festival for Russian, Piper for English."""

import subprocess
import tempfile
from functools import cache
from pathlib import Path

from voice_host.audio.samples import (
    HEARING_RATE,
    SPEAKING_RATE,
    Samples,
    levelled,
    resample,
    trimmed,
)
from voice_host.audio.sound_files import read_sound
from voice_host.jobs import Job
from voice_host.models import store
from voice_host.models.catalog import piper_voice
from voice_host.synthesis.piper import PiperSynthesizer

LEVEL = 0.1
_piper = PiperSynthesizer("en")


@cache
def speak(text: str, language: str, voice: str = "en_US-ljspeech-medium") -> Samples:
    """At `HEARING_RATE`. Russian needs Debian's festival and festvox-ru; `voice` is for English."""
    if language == "en":
        model = piper_voice(voice)
        path = store.obtain(model, Job()) / model.proof
        sound = resample(_piper.render(text, str(path), 1), SPEAKING_RATE, HEARING_RATE)
    else:
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "speech.wav")
            command = ["text2wave", "-eval", "(voice_msu_ru_nsh_clunits)", "-o", str(path)]
            subprocess.run(command, input=text.encode(), check=True, capture_output=True)
            sound = read_sound(path, HEARING_RATE)
    return levelled(trimmed(sound, HEARING_RATE), HEARING_RATE, LEVEL)


@cache
def speak_as_a_judge(
    text: str, voice: str, pace_percent: int = 100, pitch_percent: int = 100
) -> Samples:
    """In one of RHVoice's many voices. Piper's, Festival's and Flite's keep their own manner."""
    if voice == "festival" or voice.startswith("en_"):
        return speak(text, "ru" if voice == "festival" else "en", voice)
    command = ["RHVoice-test", "-p", voice, "-r", str(pace_percent), "-t", str(pitch_percent)]
    if voice.startswith("flite-"):
        command = ["flite", "-voice", voice.removeprefix("flite-"), "-t", text]
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "speech.wav")
        subprocess.run([*command, "-o", path], input=text.encode(), check=True, capture_output=True)
        return trimmed(read_sound(path, HEARING_RATE), HEARING_RATE)
