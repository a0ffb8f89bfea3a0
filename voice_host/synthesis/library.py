"""Every phrase as ready samples: the host's own recording, or rendered once and cached."""

import re
from collections.abc import Iterable, Mapping, Sequence

from voice_host.audio.samples import SPEAKING_RATE, Samples
from voice_host.errors import HostError
from voice_host.synthesis.cache import SpeechCache
from voice_host.synthesis.interface import Phrase, Synthesizer, Voice, is_called_number
from voice_host.synthesis.own_recordings import polished

_CACHE_VERSION = 2
_ESPEAK_CALL_RATE = 0.7  # At its usual pace, eSpeak gabbles a single word.
_LONGEST_NUMBER_SECONDS = 0.72  # It leaves a clear gap inside the fastest beat.
_SPEED_UPS = (1, 1.15, 1.3, 1.5, 1.8)


class Library:
    def __init__(
        self,
        synthesizer: Synthesizer,
        voice: Voice,
        rate: float,
        respellings: Mapping[str, str],
        *,
        recordings: Mapping[str, Samples] | None = None,
        translations: Mapping[str, str] | None = None,
    ) -> None:
        """Both go by a phrase's name. `translations` are for a voice of another language."""
        self.voice = voice
        self._synthesizer = synthesizer
        self._rate = float(rate)
        self._respellings = respellings if voice.engine == "espeak" else {}
        self._recordings = recordings or {}
        self._translations = translations or {}
        self._cache = SpeechCache()

    def ready(self, phrases: Sequence[Phrase]) -> bool:
        """Always: `sound` renders what it lacks, and its caller waits."""
        return True

    def has(self, phrase: Phrase) -> bool:
        return self._stored(phrase) is not None

    def prepare(self, phrases: Iterable[Phrase]) -> None:
        for phrase in phrases:
            self.sound(phrase)

    def sound(self, phrase: Phrase, synthesizer: Synthesizer | None = None) -> Samples:
        """If it has to be rendered, a given `synthesizer` does it in place of the library's own."""
        stored = self._stored(phrase)
        if stored is not None:
            return stored
        rendered = self._render(phrase, synthesizer or self._synthesizer)
        return self._cache.put(self._key(phrase), rendered)

    def _stored(self, phrase: Phrase) -> Samples | None:
        name, _ = phrase
        recording = self._recordings.get(name)
        return self._cache.get(self._key(phrase)) if recording is None else recording

    def _render(self, phrase: Phrase, synthesizer: Synthesizer) -> Samples:
        name, text = phrase[0], self._translations.get(*phrase)
        spelt = re.sub(r"\w+", lambda word: self._respellings.get(word[0].lower(), word[0]), text)
        call_rate = _ESPEAK_CALL_RATE if self.voice.engine == "espeak" else 1
        rate = call_rate if is_called_number(name) else self._rate
        for speed_up in _SPEED_UPS:
            sound = polished(synthesizer.render(spelt, self.voice.id, rate * speed_up))
            if not len(sound):
                raise HostError("voice.silent", name=self.voice.name, text=text)
            if not is_called_number(name) or len(sound) <= _LONGEST_NUMBER_SECONDS * SPEAKING_RATE:
                return sound
        raise HostError("voice.off_beat", text=text)

    def _key(self, phrase: Phrase) -> object:
        is_called, text = is_called_number(phrase[0]), self._translations.get(*phrase)
        return _CACHE_VERSION, self.voice, self._rate, self._respellings, is_called, text
