"""Called numbers that Whisper gets right, by voice: python -m scripts.benchmarks.voices"""

from contextlib import closing
from functools import partial

import numpy as np

from voice_host.audio.masking import Masking
from voice_host.audio.mixer import Mixer
from voice_host.audio.samples import HEARING_RATE, SPEAKING_RATE, resample
from voice_host.config.settings import NightSettings
from voice_host.jobs import Job
from voice_host.messages.commands import Count
from voice_host.models import store
from voice_host.phrases.lexicon import lexicon
from voice_host.phrases.narrator import Narrator
from voice_host.recognizers.recordings import hear_blocks, in_blocks
from voice_host.recognizers.registry import obtain
from voice_host.recognizers.whisper.recognizer import load
from voice_host.synthesis.call import call_track
from voice_host.synthesis.choice import SynthesizerProcess, neural_voice, system_voice
from voice_host.synthesis.library import Library

VOICES = (
    ("ru", "system", None),
    ("en", "system", None),
    ("en", "piper", "en_US-ljspeech-medium"),
    ("en", "piper", "en_US-john-medium"),
    ("en", "piper", "en_GB-cori-high"),
)
_BEAT = 1.5


def numbers_right(library: Library, language: str, masking: Masking | None) -> int:
    words = lexicon(language)
    recognizer = load(obtain("whisper", language, Job()).folders, words, words.wake_word)
    mixer = Mixer(masking)
    mixer.mask(1)
    mixer.speak(
        call_track([library.sound(phrase) for phrase in Narrator(language).call()], _BEAT, 1)
    )
    mixer.render(round((_BEAT - 0.3) * SPEAKING_RATE))
    right = 0
    for number in range(1, 11):
        beat = resample(mixer.render(round(_BEAT * SPEAKING_RATE)), SPEAKING_RATE, HEARING_RATE)
        heard = hear_blocks(recognizer, in_blocks(np.pad(beat, (HEARING_RATE // 2, 0))), "count")
        right += [each.command for each in heard] == [Count(number)]
    return right


def main() -> None:
    print("| Voice | Bare | Over the night's sound |\n|---|---|---|")
    for language, engine, name in VOICES:
        with closing(SynthesizerProcess(engine, language)) as synthesizer:
            if engine == "piper":
                voice = neural_voice(synthesizer, name, language, partial(store.obtain, job=Job()))
            else:
                voice = system_voice(synthesizer, name)
            library = Library(synthesizer, voice, 1, Narrator(language).respellings)
            bare, masked = (
                numbers_right(library, language, m) for m in (None, Masking(NightSettings.volume))
            )
        print(f"| {voice.engine} {voice.name} | {bare} | {masked} |", flush=True)


if __name__ == "__main__":
    main()
