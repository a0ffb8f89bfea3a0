"""A recogniser that needs no model, since its script is in the sound: each letter is a tone.

Only the two halves that a model would be are made up. It runs as the real ones do, and
tests/recognizers/test_recognizers.py holds it to their contract.
"""

import itertools
import string

import numpy as np

from voice_host.audio.samples import HEARING_RATE
from voice_host.messages.breath import as_answer, commands_in, is_answer, is_whole
from voice_host.phrases.lexicon import plain
from voice_host.phrases.parser import Parser
from voice_host.recognizers.finder import CommandFinder
from voice_host.recognizers.interface import Verdict, Wake
from voice_host.recognizers.registry import KINDS

AS_VOSK = KINDS["vosk"]._replace(factory=f"{__name__}:load")
_LETTERS = "абвгдежзийклмнопрстуфхцчшщъыьэюя" + string.ascii_lowercase + string.digits
_FRAME_SAMPLES, _FRAMES_A_LETTER, _LOWEST_BIN = 256, 4, 8
_LETTER_SECONDS = _FRAMES_A_LETTER * _FRAME_SAMPLES / HEARING_RATE
_LEAST_PURITY = 0.9
_CLOSING_PAUSE = " " * 5


def speak(text, loudness=0.2):
    time = np.arange(_FRAMES_A_LETTER * _FRAME_SAMPLES) / _FRAME_SAMPLES

    def tone(letter):
        if letter == " ":
            return 0 * time
        return loudness * np.sin(2 * np.pi * (_LOWEST_BIN + _LETTERS.index(letter)) * time)

    letters = " ".join(plain(text).split()) + _CLOSING_PAUSE
    return np.concatenate(list(map(tone, letters))).astype(np.float32)


def _read(samples):
    """A letter for each letter's time; a space where there is none."""
    frames = samples[: len(samples) // _FRAME_SAMPLES * _FRAME_SAMPLES].reshape(-1, _FRAME_SAMPLES)
    power = np.abs(np.fft.rfft(frames)) ** 2
    bands = power[:, _LOWEST_BIN : _LOWEST_BIN + len(_LETTERS)]
    is_pure = bands.max(axis=1) > _LEAST_PURITY * power.sum(axis=1) + 1e-3
    found = np.where(is_pure, np.array(list(_LETTERS))[bands.argmax(axis=1)], " ")
    runs = ((letter, len(list(run))) for letter, run in itertools.groupby(found))
    return "".join(letter * ((count + 1) // _FRAMES_A_LETTER) for letter, count in runs)


class _Reader:
    def __init__(self, words, wake_word):
        self._parser, self._wake = Parser(words), plain(wake_word)
        self.reset()

    def reset(self):
        self._searched_to = 0.0

    def seat(self, names):
        self._parser = Parser(self._parser.words.seated(names, by_ear=True))

    def wakes(self, tape, *, wanted):
        start = max(self._searched_to, tape.now - (len(self._wake) + 3) * _LETTER_SECONDS)
        text = _read(tape.samples(start, tape.now))
        if wanted and self._wake in text:
            self._searched_to = tape.now
            yield Wake(start + (text.index(self._wake) - 2) * _LETTER_SECONDS, 0.0)

    def first_hearing(self, excerpt):
        before, wake, after = _read(excerpt.samples).partition(self._wake)
        text = " ".join((after if wake else before).split())
        command = as_answer(self._parser.parse(text), excerpt.question)
        if command is None or any(each and not each.spoken for each in commands_in(command)):
            return Verdict("unfinished" if self._parser.may_continue(text) else "talk")
        if excerpt.opening == "answer" and not wake and not is_answer(command, excerpt.question):
            return Verdict("talk")
        return Verdict("sure" if is_whole(command) else "doubtful", command)

    def missing_words(self, wake_word):
        return []


def load(_folders, words, wake_word):
    reader = _Reader(words, wake_word)
    return CommandFinder(reader, reader)
