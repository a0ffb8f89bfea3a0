"""Putting the Whisper recogniser together."""

import os
from pathlib import Path

from voice_host.phrases.lexicon import Lexicon
from voice_host.recognizers.finder import CommandFinder
from voice_host.recognizers.whisper.interpreter import WhisperInterpreter
from voice_host.recognizers.whisper.model import WhisperModel
from voice_host.recognizers.whisper.spelling import Spelling
from voice_host.recognizers.whisper.spotter import WhisperSpotter
from voice_host.recognizers.whisper.wake_word import WakeWord

_MOST_THREADS = 4


def load(folders: tuple[Path, ...], words: Lexicon, wake_word: str) -> CommandFinder:
    tiny, small = folders
    spelling = Spelling(small / "tokenizer.json", words)
    wake = WakeWord(spelling, wake_word)
    model = WhisperModel(small, threads=min(_MOST_THREADS, os.cpu_count() or 1))
    model.remember_silence()
    interpreter = WhisperInterpreter(model, spelling, words, wake)
    return CommandFinder(WhisperSpotter(WhisperModel(tiny, threads=1), wake), interpreter)
