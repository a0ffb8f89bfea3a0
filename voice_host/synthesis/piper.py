"""Piper's neural voices: an optional extra."""

from contextlib import chdir
from pathlib import Path
from typing import Any

import numpy as np

from voice_host.audio.samples import SPEAKING_RATE, Samples, resample
from voice_host.files.folders import model_folders
from voice_host.synthesis.interface import Voice

_PHONEMES = "espeak-ng-data"


class PiperSynthesizer:
    def __init__(self, language: str) -> None:
        self._language = language
        self._loaded: dict[str, Any] = {}

    def voices(self) -> list[Voice]:
        name = f"{self._language}_*.onnx"
        files = [
            path
            for folder in model_folders()
            for path in (*folder.glob(name), *folder.glob(f"[!.]*/{name}"))
        ]
        return [Voice(str(path), path.stem, "piper") for path in sorted(files)]

    def render(self, text: str, voice: str, rate: float) -> Samples:
        import piper

        if voice not in self._loaded:
            self._loaded[voice] = piper.PiperVoice.load(Path(voice), espeak_data_dir=_PHONEMES)
        # Less noise than Piper's default: single words come out steadier.
        manner = piper.SynthesisConfig(length_scale=1 / rate, noise_scale=0.4, noise_w_scale=0.4)
        # On Windows, Piper crashes if the path to its phonemes has non-Latin letters.
        with chdir(Path(piper.__file__).parent):
            chunks = list(self._loaded[voice].synthesize(text, manner))
        sound = np.concatenate([chunk.audio_float_array for chunk in chunks]).astype(np.float32)
        return resample(sound, chunks[0].sample_rate, SPEAKING_RATE)
