"""The Vosk recogniser. Its grammar only biases word pairs, so what comes out is parsed strictly."""

import json
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import vosk

from voice_host.audio.samples import HEARING_RATE, Samples
from voice_host.errors import HostError
from voice_host.files.folders import narrow_path
from voice_host.messages.commands import ANSWERS, NEEDS_SEAT, Command
from voice_host.phrases.lexicon import lexicon, plain
from voice_host.phrases.parser import parser
from voice_host.phrases.spoken import TYPED_ONLY, example_sentences
from voice_host.recognizers.protocol import Attention, Heard, patience, within

_UNKNOWN = "[unk]"
_SURE, _WORTH_ASKING = 0.85, 0.5
_BREATH = 0.3
_LONGEST_WORD = 0.7  # Until a word has been said to its end, it may pass for talk.
_LONGEST_HESITATION = 2.0
_LONGEST_UTTERANCE = 15


class _Word(NamedTuple):
    text: str
    start: float
    end: float
    confidence: float


class VoskRecognizer:
    def __init__(self, folder: Path, language: str, wake_word: str) -> None:
        vosk.SetLogLevel(-1)
        self._model = vosk.Model(narrow_path(folder))
        self._parser = parser(language)
        self._wake = plain(wake_word).split()
        words = lexicon(language)
        wake = self._known(wake_word)
        if wake is None:
            raise HostError("models.wake_word_unknown", word=wake_word, path=folder)
        commands = [known for text in example_sentences(words) if (known := self._known(text))]
        decoys = [known for text in words.decoys if (known := self._known(text))]
        phrases = [wake, *commands, *(f"{wake} {text}" for text in commands)]
        # Talk must be as likely as commands, or all of it is forced into them.
        rivals = [_UNKNOWN, f"{_UNKNOWN} {_UNKNOWN}", *decoys]
        rivals *= 1 + len(phrases) // len(rivals)
        self._grammar = json.dumps(phrases + rivals, ensure_ascii=False)
        self._fillers = {_UNKNOWN, *map(plain, decoys)}
        self.reset()

    def reset(self) -> None:
        self._decoder = vosk.KaldiRecognizer(self._model, HEARING_RATE, self._grammar)
        self._decoder.SetWords(True)
        self._now = self._settled_at = self._talk_since = 0.0
        self._partial = ""
        self._words: list[_Word] = []
        self._last_end = -_BREATH

    def feed(self, samples: Samples, attention: Attention) -> list[Heard]:
        self._now += len(samples) / HEARING_RATE
        if self._decoder.AcceptWaveform((samples.clip(-1, 1) * 32767).astype("<i2").tobytes()):
            self._settle(self._decoder.Result())
        else:
            self._partial = json.loads(self._decoder.PartialResult()).get("partial", "")
            if not self._talk_follows_a_command():
                self._talk_since = self._now
            talked_on = self._now - self._talk_since > _LONGEST_WORD
            if talked_on or self._now - self._settled_at > _LONGEST_UTTERANCE:
                self._settle(self._decoder.FinalResult())
        return list(self._conclusions(attention))

    def _known(self, text: str) -> str | None:
        """The text as the model spells it, with ё or е; None if it lacks a word."""
        spelt = []
        for word in text.lower().split():
            forms = (form for form in (word, word.replace("ё", "е")) if not form.isdigit())
            spelt.append(next((f for f in forms if self._model.vosk_model_find_word(f) >= 0), ""))
        return " ".join(spelt) if all(spelt) else None

    def _talk_follows_a_command(self) -> bool:
        """At a talking table no silence comes to end the utterance, so it is ended by force."""
        words = [_normal(word) for word in self._partial.split()]
        after = " ".join(words).partition(" ".join(self._wake) + " ")[2].split()
        return any(word in self._fillers for word in after[1:]) and not self._begins_to_wake(words)

    def _begins_to_wake(self, words: list[str]) -> bool:
        last_filler = max(n for n, word in enumerate(words) if word in self._fillers)
        return self._wake[0] in words[last_filler:]

    def _settle(self, result: str) -> None:
        for word in json.loads(result).get("result", ()):
            self._words.append(
                _Word(_normal(word["word"]), word["start"], word["end"], word["conf"])
            )
        self._partial = ""
        self._settled_at = self._talk_since = self._now

    def _conclusions(self, attention: Attention) -> Iterator[Heard]:
        while words := self._words:
            woken = [word.text for word in words[: len(self._wake)]] == self._wake
            first = len(self._wake) if woken else 0
            last = self._phrase_end(first, _LONGEST_HESITATION if woken else 2 * _BREATH)
            command = self._parser.parse(" ".join(word.text for word in words[first:last]))
            if last == len(words):
                quiet = self._now - words[-1].end
                if quiet < (patience(command) if command else _LONGEST_HESITATION) or (
                    self._partial and quiet < 4
                ):
                    return
            phrase, following = words[: max(last, 1)], words[max(last, 1) :]
            apart = phrase[0].start - self._last_end >= _BREATH and not (
                following and following[0].start - phrase[-1].end < _BREATH
            )
            self._words, self._last_end = following, phrase[-1].end
            if command and command.name not in TYPED_ONLY:
                command = _as_answer(command, attention)
                if (woken and attention.wake_word) or _invited(command, phrase, apart, attention):
                    yield from _weighed(command, phrase, first, apart)

    def _phrase_end(self, first: int, longest_gap: float) -> int:
        last = first
        while last < len(self._words):
            word = self._words[last]
            gap = word.start - self._words[last - 1].end if last else 0
            if word.text in self._fillers or word.text == self._wake[0] or gap > longest_gap:
                break
            last += 1
        return last


def _normal(word: str) -> str:
    return word if word == _UNKNOWN else plain(word)


def _as_answer(command: Command, attention: Attention) -> Command:
    wants_seat = attention.question and "seat" in ANSWERS[attention.question]
    if wants_seat and command.name == "count" and command.count and command.seat is None:
        return Command("seat", seat=command.count)
    return command


def _invited(command: Command, phrase: list[_Word], apart: bool, attention: Attention) -> bool:
    if within(attention.button, phrase[0].start + _BREATH):
        return True
    answers = attention.question is not None and command.name in ANSWERS[attention.question]
    return answers and apart and within(attention.answer_window, phrase[0].start)


def _weighed(command: Command, phrase: list[_Word], first: int, apart: bool) -> Iterator[Heard]:
    start, end = phrase[0].start, phrase[-1].end
    doubts = [word for word in phrase if word.confidence < _SURE]
    if not doubts and (apart or not command.lacks_seat):
        yield Heard(start, end, command)
    elif doubts and all(word.confidence >= _WORTH_ASKING for word in phrase[: first + 1]):
        only_the_seat = command.name in NEEDS_SEAT and phrase[first] not in doubts
        yield Heard(start, end, replace(command, seat=None) if only_the_seat else None)
