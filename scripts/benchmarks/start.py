"""Rendering a phrase, and a first start with nothing cached: python -m scripts.benchmarks.start"""

import os
import statistics
import tempfile
import time
from contextlib import closing
from pathlib import Path
from unittest import mock

from scripts.tools import sapi_stand_in
from scripts.tools.driving import LiveGame
from voice_host.app.narration import Engine, installed_voices
from voice_host.files.folders import model_folders
from voice_host.phrases.narrator import Narrator
from voice_host.synthesis.choice import SynthesizerProcess

_PHRASES_TIMED = 15


def seconds_a_phrase(engine: Engine) -> float:
    times = []
    with closing(SynthesizerProcess(engine, "en")) as synthesizer:
        voice = synthesizer.voices()[0]
        for phrase in list(Narrator("en").repertoire())[:_PHRASES_TIMED]:
            began = time.perf_counter()
            synthesizer.render(phrase.text, voice.id, 1)
            times.append(time.perf_counter() - began)
    return statistics.median(times)


def seconds_to_begin(engine: Engine, folder: Path) -> float:
    config = folder / "config.yaml"
    config.write_text(f"language: en\nspeech: {{engine: {engine}}}")
    began = time.perf_counter()
    with LiveGame("--text", "--config", config, "--audio-out", folder / "out.wav") as game:
        game.expect(event="ready")
        return time.perf_counter() - began


def row(title: str, engine: Engine, *stand_ins: sapi_stand_in.Token) -> None:
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as name:
        folder = Path(name)
        variables = sapi_stand_in.variables(folder / "sapi", *stand_ins) if stand_ins else {}
        variables["VOICE_HOST_MODELS"] = str(model_folders()[0])
        variables["VOICE_HOST_CACHE"] = variables["VOICE_HOST_DATA"] = name
        with mock.patch.dict(os.environ, variables):
            phrase, start = seconds_a_phrase(engine), seconds_to_begin(engine, folder)
    print(f"| {title} | {phrase:.2f} s | {start:.1f} s |", flush=True)


def main() -> None:
    print("| Voice | A phrase, median | Until a first game can begin |\n|---|---|---|")
    row("A stand-in for SAPI", "system", sapi_stand_in.Token("Zira", "409", 300))
    for engine in ("system", "piper"):
        for voice in installed_voices(engine, "en")[:1]:
            row(f"{voice.engine}: {voice.name}", engine)


if __name__ == "__main__":
    main()
