"""Make the synthetic recordings of the demo and of the tests: python -m scripts.make_recordings"""

from pathlib import Path

import numpy as np
import soundfile
import yaml

from scripts.synthetic import speak
from voice_host.audio.samples import HEARING_RATE
from voice_host.phrases.language import languages, phrase_file
from voice_host.runtime.demo_host import recording

FIXTURES = Path(__file__).parents[1] / "tests" / "recordings"


def save(path: Path, text: str, language: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    sound = np.pad(speak(text, language), HEARING_RATE // 10)
    soundfile.write(path, sound, HEARING_RATE, "OPUS", format="OGG", compression_level=0.88)


def main() -> None:
    for language in languages():
        demo = phrase_file(language, "demo")
        save(recording(language, "yes"), demo["yes"], language)
        for name, step in demo["steps"].items():
            save(recording(language, name), step["say"], language)
    for name, text in yaml.safe_load((FIXTURES / "texts.yaml").read_text(encoding="utf-8")).items():
        save(FIXTURES / f"{name}.ogg", text, "ru")


if __name__ == "__main__":
    main()
