"""Every phrase as ready samples: the host's own recording, or rendered once and cached."""

import difflib
import hashlib
import io
import os
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

import numpy as np

from voice_host.audio.samples import SPEAKING_RATE, Samples, levelled, trimmed
from voice_host.audio.sound_files import SUFFIXES, duration, read_sound
from voice_host.errors import HostError
from voice_host.files.folders import cache_folder
from voice_host.synthesis.protocol import WORKERS, Synthesizer, Voice

Phrase = tuple[str, str]
"""A name and a text."""
Progress = Callable[[Sequence[Phrase]], Iterable[Phrase]]

LOUDNESS = 0.2
_CACHE_VERSION = 1
_ESPEAK_CALL_RATE = 0.7  # At its usual pace, eSpeak gabbles a single word.
_LONGEST_RECORDING = 30
# Both leave a clear gap inside the fastest beat.
_LONGEST_NUMBER, _LONGEST_RECORDED_NUMBER = 0.72, 0.9


class Library:
    def __init__(
        self, synthesizer: Synthesizer, voice: Voice, rate: float, respellings: Mapping[str, str]
    ) -> None:
        self._synthesizer = synthesizer
        self.voice = voice
        self._rate = float(rate)
        self._respellings = respellings if voice.engine == "espeak" else {}
        self._folder = cache_folder() / "speech"
        self._recorded: dict[str, Samples] = {}
        self._uncached: dict[Path, Samples] = {}

    def use_recordings(self, folder: Path, names: Sequence[str]) -> None:
        files = [p for p in folder.glob("[!.]*") if p.suffix.lower() in SUFFIXES]
        if not files:
            raise HostError("recordings.empty", folder=folder)
        for path in sorted(files):
            if path.stem not in names:
                guess = difflib.get_close_matches(path.stem, names, 1, 0)[0]
                raise HostError("recordings.unknown", path=path, guess=guess)
            if duration(path) > _LONGEST_RECORDING:
                raise HostError("recordings.too_long", path=path, most=_LONGEST_RECORDING)
            sound = _polished(read_sound(path, SPEAKING_RATE))
            if not len(sound):
                raise HostError("sound.silent", path=path)
            if _is_called(path.stem) and len(sound) > _LONGEST_RECORDED_NUMBER * SPEAKING_RATE:
                raise HostError("recordings.off_beat", path=path, most=_LONGEST_RECORDED_NUMBER)
            self._recorded[path.stem] = sound

    def prepare(self, phrases: Iterable[Phrase], progress: Progress = iter) -> None:
        """Render whatever is not there yet."""
        missing = {
            path: phrase
            for phrase in phrases
            if phrase[0] not in self._recorded and not _is_cached(path := self._path(phrase))
        }
        if missing:
            with ThreadPoolExecutor(WORKERS) as pool:
                rendered = pool.map(self.sound, missing.values())
                for _ in progress(list(missing.values())):
                    next(rendered)

    def sound(self, phrase: Phrase) -> Samples:
        if phrase[0] in self._recorded:
            return self._recorded[phrase[0]]
        path = self._path(phrase)
        if path in self._uncached:
            return self._uncached[path]
        try:
            return np.asarray(np.load(path), np.float32)
        except (OSError, ValueError, EOFError):
            self._store(path, self._render(phrase).astype(np.float16))
            return self.sound(phrase)

    def _render(self, phrase: Phrase) -> Samples:
        name, text = phrase
        text = re.sub(r"\w+", lambda word: self._respellings.get(word[0].lower(), word[0]), text)
        call_rate = _ESPEAK_CALL_RATE if self.voice.engine == "espeak" else 1
        rate = call_rate if _is_called(name) else self._rate
        for faster in (1, 1.15, 1.3, 1.5, 1.8):
            sound = _polished(self._synthesizer.render(text, self.voice.id, rate * faster))
            if not len(sound):
                raise HostError("voice.silent", name=self.voice.name, text=phrase[1])
            if not _is_called(name) or len(sound) <= _LONGEST_NUMBER * SPEAKING_RATE:
                return sound
        raise HostError("voice.off_beat", text=phrase[1])

    def _store(self, path: Path, sound: Samples) -> None:
        content = io.BytesIO()
        np.save(content, sound)
        draft = path.with_suffix(f".{os.getpid()}")
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            draft.write_bytes(content.getvalue())
            draft.replace(path)
        except OSError:
            self._uncached[path] = sound.astype(np.float32)
            with suppress(OSError):
                draft.unlink()

    def _path(self, phrase: Phrase) -> Path:
        name, text = phrase
        key = (_CACHE_VERSION, self.voice, self._rate, self._respellings, _is_called(name), text)
        return self._folder / f"{hashlib.sha256(repr(key).encode()).hexdigest()[:32]}.npy"


def _is_called(name: str) -> bool:
    return name.startswith("call-")


def _is_cached(path: Path) -> bool:
    return path.is_file() and path.stat().st_size > 0


def _polished(sound: Samples) -> Samples:
    sound = trimmed(sound, SPEAKING_RATE)
    return levelled(sound, SPEAKING_RATE, LOUDNESS) if len(sound) else sound
