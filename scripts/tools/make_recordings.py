"""Make the synthetic recordings of the demo and of the tests.

python -m scripts.tools.make_recordings [NAME...] makes those that are named, or all of them.
"""

import sys
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import soundfile
import yaml

from scripts.tools.synthetic import speak
from voice_host.audio.samples import HEARING_RATE
from voice_host.phrases.language import languages, phrase_file
from voice_host.recognizers.recordings import recording

FIXTURES = Path(__file__).parents[2] / "tests" / "recordings"


def save(path: Path, text: str, language: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    sound = np.pad(speak(text, language), HEARING_RATE // 10)
    soundfile.write(path, sound, HEARING_RATE, "OPUS", format="OGG", compression_level=0.88)


def recordings() -> Iterator[tuple[Path, str, str]]:
    for language in languages():
        demo = phrase_file(language, "demo")
        yield recording(language, "yes"), demo["yes"], language
        for name, step in demo["steps"].items():
            yield recording(language, name), step["say"], language
    for name, text in yaml.safe_load((FIXTURES / "texts.yaml").read_text(encoding="utf-8")).items():
        yield FIXTURES / f"{name}.ogg", text, "en" if text.isascii() else "ru"


def main() -> None:
    for path, text, language in recordings():
        if path.stem in sys.argv[1:] or not sys.argv[1:]:
            save(path, text, language)


if __name__ == "__main__":
    main()
