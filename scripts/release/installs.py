"""The product as it is installed, away from the checkout, in folders with Cyrillic names."""

import os
import shutil
import sys
from pathlib import Path

from scripts.release.checking import (
    UV,
    hold,
    need_package_index,
    need_programs,
    need_whisper,
    run,
)
from scripts.setup.environment import ROOT
from scripts.tools.driving import json_lines
from voice_host import __version__
from voice_host.audio.sound_files import duration

_SHORTEST_DEMO_SECONDS = 120


def from_a_wheel(folder: Path) -> str:
    programs, source = _environment(folder), _repository(folder)
    run(programs / "python", "-m", "pip", "wheel", "--no-deps", source, folder=folder)
    return _install_and_play(programs, next(folder.glob("*.whl")), folder, "ru")


def from_git(folder: Path) -> str:
    programs, source = _environment(folder), _repository(folder)
    return _install_and_play(programs, f"git+{source.as_uri()}", folder, "en")


def _environment(folder: Path) -> Path:
    """A new one with the declared dependencies alone. pip takes a minute longer over them."""
    need_programs("git")
    need_whisper()
    need_package_index(folder)
    place = folder / "окружение"
    run(sys.executable, "-m", "venv", place, folder=folder)
    run(*UV, "pip", "install", "--python", place, "-r", ROOT / "pyproject.toml", folder=folder)
    return place / ("Scripts" if os.name == "nt" else "bin")


def _repository(folder: Path) -> Path:
    """The working tree's files, committed afresh."""
    target = folder / "исходный код"
    names = run("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", folder=ROOT)
    for name in filter(lambda name: (ROOT / name).is_file(), names.split("\0")):
        (target / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / name, target / name)
    identity = ("-c", "user.name=test", "-c", "user.email=test@example.invalid")
    for step in (("init",), ("add", "."), (*identity, "commit", "-m", "A copy")):
        run("git", *step, folder=target)
    return target


def _install_and_play(programs: Path, source: object, folder: Path, language: str) -> str:
    run(programs / "python", "-m", "pip", "install", "--no-compile", source, folder=folder)
    models = folder / "модели"
    for model in need_whisper().folders:
        shutil.copytree(model, models / model.name)

    def installed(*arguments: str) -> str:
        variables = {"VOICE_HOST_MODELS": models}
        return run(programs / "voice-host", *arguments, folder=folder, variables=variables)

    hold(__version__ in installed("--version"), "it gives another version")
    # A named engine spares the models in their new place a minute's audition.
    demo = ("demo", "--engine", "whisper", "--lang", language, "--json", "--audio-out", "демо.wav")
    winners = [each["winner"] for each in json_lines(installed(*demo)) if each["event"] == "over"]
    hold(winners == ["red"], f"the demo was won by {winners}")
    hold(duration(folder / "демо.wav") > _SHORTEST_DEMO_SECONDS, "the narration is cut short")
    installed("cards", "-o", "мои карты.pdf")
    hold((folder / "мои карты.pdf").read_bytes().startswith(b"%PDF"), "the cards are no PDF")
    return f"{__version__} plays the demo ({language}) to its winner, and prints cards"
