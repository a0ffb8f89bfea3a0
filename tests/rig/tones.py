"""A model for the real Vosk library whose words are tones, and sentences in them."""

import re

import numpy as np

from tests.rig import toy_vosk_model
from voice_host.audio.samples import HEARING_RATE
from voice_host.phrases.lexicon import lexicon
from voice_host.phrases.spoken import example_sentences

_USUAL_SENTENCES = 1000
_MORE_WORDS = """ассистент система шериф проверил за что нет да лучший ход колода сорок голосование
    и это не садитесь ведет быстро ставил полк пол спасибо четырнадцать голоса барону
    ассистентка""".split()  # noqa: SIM905


class ToneModel:
    """It spells ё as е and lacks «пэ», as a real model may."""

    def __init__(self, folder):
        text = " ".join(example_sentences(lexicon("ru"))[:_USUAL_SENTENCES])
        self._words = sorted({*text.replace("ё", "е").split(), *_MORE_WORDS} - {"пэ"})
        self.folder = folder / "vosk-model-tones-ru"
        toy_vosk_model.build(self.folder, self._words)

    def speak(self, sentence):
        """A dot is a second of silence, and a comma makes a pause of 0.4 s."""
        pauses = {".": np.zeros(HEARING_RATE), ",": np.zeros(HEARING_RATE * 16 // 100)}
        parts = [
            pauses[part] if part in pauses else toy_vosk_model.speak(self._words, part) / 2**15
            for part in re.split(r"([.,])", sentence)
            if part.strip()
        ]
        return np.concatenate(parts).astype(np.float32)
