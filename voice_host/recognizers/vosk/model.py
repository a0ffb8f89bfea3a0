"""One Vosk model, and the grammar of the commands in its own words."""

import json
from collections.abc import Iterable
from contextlib import chdir
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

import vosk

from voice_host.audio.samples import HEARING_RATE, Samples
from voice_host.phrases.lexicon import Lexicon
from voice_host.phrases.spoken import breath_sentences, example_sentences
from voice_host.phrases.tokens import lower_case

UNKNOWN = "[unk]"


class TimedWord(NamedTuple):
    text: str
    start: float
    end: float
    confidence: float


class Decoder:
    """Times are seconds since it was made."""

    def __init__(self, model: "VoskModel", sentences: list[str] | None) -> None:
        grammar = [json.dumps(sentences, ensure_ascii=False)] if sentences else []
        self._kaldi = vosk.KaldiRecognizer(model.native, HEARING_RATE, *grammar)
        self._kaldi.SetWords(True)
        self.now = 0.0

    def feed(self, samples: Samples) -> list[TimedWord]:
        """The words of an utterance, if a silence has just ended one."""
        return _words(self._kaldi.Result()) if self._accept(samples) else []

    def so_far(self) -> str:
        return lower_case(json.loads(self._kaldi.PartialResult()).get("partial", ""))

    def finish(self) -> list[TimedWord]:
        return _words(self._kaldi.FinalResult())

    def hear(self, samples: Samples) -> list[TimedWord]:
        """One whole sound, with times from its start."""
        began = self.now
        self._accept(samples)  # After `Result`, its last moments would leak into the next sound.
        words = self.finish()
        return [word._replace(start=word.start - began, end=word.end - began) for word in words]

    def _accept(self, samples: Samples) -> bool:
        self.now += len(samples) / HEARING_RATE
        data = (samples.clip(-1, 1) * 32767).astype("<i2").tobytes()
        return bool(self._kaldi.AcceptWaveform(data))


class VoskModel:
    def __init__(self, folder: Path, words: Lexicon) -> None:
        vosk.SetLogLevel(-1)
        with chdir(folder):  # On Windows, native code cannot open a path that is not ASCII.
            self.native = vosk.Model(".")
        self._sentences = example_sentences(words) + breath_sentences(words)
        self._decoys = words.decoys

    def spelt(self, text: str) -> str | None:
        """The text as the model spells it, with ё or е; None if it lacks a word."""
        words = [self._spelt_word(word) for word in text.lower().split()]
        return " ".join(words) if all(words) else None

    def missing_words(self, wake_word: str) -> list[str]:
        words = {word for text in [wake_word, *self._sentences] for word in text.lower().split()}
        return sorted(word for word in words if word.isalpha() and not self._spelt_word(word))

    def grammar(self, wake_word: str, more: Iterable[str] = ()) -> list[str]:
        """It only biases word pairs: any order of its words can come out."""
        commands = [run for text in self._sentences for run in self._known_runs(text)]
        commands += filter(None, map(self.spelt, more))
        phrases = [wake_word, *commands, *(f"{wake_word} {text}" for text in commands)]
        # Talk must be as likely as commands, or all of it is forced into them.
        rivals = [UNKNOWN, f"{UNKNOWN} {UNKNOWN}", *filter(None, map(self.spelt, self._decoys))]
        return phrases + rivals * (1 + len(phrases) // len(rivals))

    def _known_runs(self, text: str) -> list[str]:
        """A word that the model lacks must not take the rest of its sentence with it."""
        words = map(self._spelt_word, text.lower().split())
        return [" ".join(run) for is_known, run in groupby(words, bool) if is_known]

    def _spelt_word(self, word: str) -> str:
        forms = (form for form in (word, word.replace("ё", "е")) if not form.isdigit())
        return next((form for form in forms if self.native.vosk_model_find_word(form) >= 0), "")


def _words(result: str) -> list[TimedWord]:
    found = json.loads(result).get("result", ())
    return [
        TimedWord(lower_case(each["word"]), each["start"], each["end"], each["conf"])
        for each in found
    ]
