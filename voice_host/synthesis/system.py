"""The system's own voices, through pyttsx3, which only ever renders to a file."""

import re
import sys
import tempfile
import threading
from pathlib import Path
from typing import Any

import pyttsx3

from voice_host.audio.samples import SPEAKING_RATE, Samples
from voice_host.audio.sound_files import read_sound
from voice_host.errors import HostError, cause
from voice_host.synthesis.protocol import Voice

_WORDS_A_MINUTE = 165
_ENGINE = {"win32": "sapi", "darwin": "macos"}.get(sys.platform, "espeak")
_MERITS = {"premium": 4, "enhanced": 3, "natural": 3, "compact": 1, "desktop": 1,
           "eloquence": -2, "speech.synthesis.voice": -1}  # fmt: skip


class SystemSynthesizer:
    def __init__(self, language: str) -> None:
        self._language = language

    def voices(self) -> list[Voice]:
        try:
            installed = pyttsx3.Engine().getProperty("voices")
        except Exception as error:  # Each driver fails in its own way.
            raise HostError("voice.no_engine", cause=cause(error)) from error
        return [Voice(voice.id, voice.name, _ENGINE) for voice in ranked(installed, self._language)]

    def render(self, text: str, voice: str, rate: float) -> Samples:
        engine = pyttsx3.Engine()  # On Windows a reused engine speaks only its first phrase.
        engine.setProperty("voice", voice)
        engine.setProperty("rate", round(_WORDS_A_MINUTE * rate))
        finished = threading.Event()
        engine.connect("finished-utterance", lambda **_: finished.set())
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "phrase.wav")  # macOS writes AIFF here; the reader goes by content.
            engine.save_to_file(text, str(path))
            engine.runAndWait()
            finished.wait(5)
            return read_sound(path, SPEAKING_RATE)


def ranked(voices: list[Any], language: str) -> list[Any]:
    """The voices of a language by its code, since "ru" is also in "Belarusian"; the best first."""

    def tags(voice: Any) -> list[str]:
        listed = [
            tag.decode() if isinstance(tag, bytes) else str(tag) for tag in voice.languages or ()
        ]
        listed = listed or re.findall(r"(?<![a-z])[a-z]{2}-[a-z]{2}(?![a-z])", voice.id.lower())
        return [re.sub(r"[^a-z0-9-]", "", tag.lower().replace("_", "-")) for tag in listed]

    def merit(voice: Any) -> tuple[int, bool, int]:
        described = f"{voice.id} {voice.name}".lower()
        quality = sum(points for word, points in _MERITS.items() if word in described)
        return -quality, "en-us" not in tags(voice), min(map(len, tags(voice)))

    fitting = [v for v in voices if any(tag.partition("-")[0] == language for tag in tags(v))]
    return sorted(fitting, key=merit)
