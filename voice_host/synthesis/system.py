"""The system's own voices, through pyttsx3, which only ever renders to a file."""

import re
import tempfile
import threading
from pathlib import Path
from typing import Any

import pyttsx3

from voice_host.audio.samples import SPEAKING_RATE, Samples
from voice_host.audio.sound_files import read_sound
from voice_host.libraries import unloadable
from voice_host.synthesis import sapi
from voice_host.synthesis.interface import Voice

_WORDS_A_MINUTE = 165
_ENGINES = {"sapi5": "sapi", "nsss": "macos"}
_MERITS = {
    "premium": 4,
    "enhanced": 3,
    "natural": 3,
    "compact": 1,
    "desktop": 1,
    "speech.synthesis.voice": -1,
    "eloquence": -2,
}
_LONGEST_RENDERING_SECONDS = 5


class SystemSynthesizer:
    def __init__(self, language: str) -> None:
        self._language = language

    def voices(self) -> list[Voice]:
        try:
            engine = pyttsx3.Engine()
            is_sapi = engine.driver_name == "sapi5"
            installed = sapi.voices(engine) if is_sapi else engine.getProperty("voices")
        except Exception as error:  # Each driver fails in its own way.
            raise unloadable(error, "voice.no_engine") from error
        kind = _ENGINES.get(engine.driver_name, engine.driver_name)
        return [Voice(voice.id, voice.name, kind) for voice in ranked(installed, self._language)]

    def render(self, text: str, voice: str, rate: float) -> Samples:
        engine = pyttsx3.Engine()  # On Windows a reused engine speaks only its first phrase.
        finished = threading.Event()
        failures: list[Exception] = []
        engine.connect("finished-utterance", lambda **_: finished.set())
        engine.connect("error", lambda exception, **_: failures.append(exception))
        if engine.driver_name == "sapi5":
            sapi.select(engine, voice)
            finished.set()  # This driver writes the file at once, and never reports it.
        else:
            engine.setProperty("voice", voice)
        engine.setProperty("rate", round(_WORDS_A_MINUTE * rate))
        # A driver that has failed may still hold the file open.
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
            path = Path(folder, "phrase.wav")  # macOS writes AIFF here; the reader goes by content.
            engine.save_to_file(text, str(path))
            if engine.driver_name == "espeak":
                # `runAndWait` cancels eSpeak's queue, now and then with the new rate still in it.
                engine.startLoop()  # This driver ends its loop once the file is written.
            else:
                engine.runAndWait()
            if failures:
                raise failures[0]
            finished.wait(_LONGEST_RENDERING_SECONDS)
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
