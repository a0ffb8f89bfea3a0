"""Make the recordings that hearing.yaml describes: python -m scripts.tools.make_audition"""

import numpy as np
import soundfile

from scripts.tools.make_recordings import save
from scripts.tools.synthetic import speak
from voice_host.audio.samples import HEARING_RATE, resample
from voice_host.phrases.language import languages, phrase_file
from voice_host.recognizers.recordings import recording

_PACES = (1.12, 1.0, 1.22)
_GAP_SAMPLES = HEARING_RATE // 4


def main() -> None:
    for language in languages():
        texts = phrase_file(language, "hearing")
        audition = texts["audition"]
        for name, text in (
            texts["lead_ins"] | audition["slips"] | audition["sound_alikes"]
        ).items():
            save(recording(language, name), text, language)
        speeches = []
        for n, text in enumerate(audition["talk"]):
            sound = speak(text, language, "en_US-john-medium")
            sound = resample(sound, HEARING_RATE * _PACES[n % len(_PACES)], HEARING_RATE)
            speeches.append(np.pad(sound, (0, _GAP_SAMPLES)))
        path, talk = recording(language, "table-talk"), np.concatenate(speeches)
        soundfile.write(path, talk, HEARING_RATE, "OPUS", format="OGG", compression_level=0.96)


if __name__ == "__main__":
    main()
