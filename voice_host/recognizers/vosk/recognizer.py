"""Putting the Vosk recogniser together."""

from pathlib import Path

from voice_host.errors import HostError
from voice_host.phrases.lexicon import Lexicon
from voice_host.recognizers.finder import CommandFinder
from voice_host.recognizers.vosk.interpreter import VoskInterpreter
from voice_host.recognizers.vosk.model import VoskModel
from voice_host.recognizers.vosk.spotter import VoskSpotter


def load(folders: tuple[Path, ...], words: Lexicon, wake_word: str) -> CommandFinder:
    [folder] = folders
    model = VoskModel(folder, words)
    spelt = model.spelt(wake_word)
    if spelt is None:
        raise HostError("models.wake_word_unknown", word=wake_word, path=folder)
    return CommandFinder(
        VoskSpotter(model, model.grammar(spelt), spelt), VoskInterpreter(model, words, spelt)
    )
