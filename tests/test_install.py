"""The product as it is installed, away from the checkout. These need the package index."""

import importlib.util
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from scripts.check_wheels import UV, supported_computers, unresolved
from scripts.driving import json_lines
from tests.helpers import ROOT, require, unavailable


def run(*command, **options):
    done = subprocess.run(list(map(str, command)), capture_output=True, encoding="utf-8", **options)
    assert done.returncode == 0, done.stderr[-2000:]
    return done.stdout


@pytest.fixture(scope="module")
def place(tmp_path_factory):
    return tmp_path_factory.mktemp("Мой клуб ")


@pytest.fixture(scope="module")
def repository(place):
    """The working tree's tracked files, committed afresh."""
    require("git")
    target = place / "исходный код"
    names = run("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=ROOT)
    for name in filter(lambda name: (ROOT / name).is_file(), names.split("\0")):
        (target / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / name, target / name)
    identity = ("-c", "user.name=test", "-c", "user.email=test@example.invalid")
    for step in (("init",), ("add", "."), (*identity, "commit", "-m", "A copy")):
        run("git", *step, cwd=target)
    return target


@pytest.fixture(scope="module")
def uv():
    if not importlib.util.find_spec("uv"):
        unavailable("uv is not installed")
    return UV


@pytest.fixture(scope="module")
def programs(place, uv):
    """A new environment with the declared dependencies alone. pip takes a minute longer."""
    environment = place / "окружение"
    run(sys.executable, "-m", "venv", environment)
    run(*uv, "pip", "install", "--python", environment, "-r", ROOT / "pyproject.toml")
    return environment / ("Scripts" if os.name == "nt" else "bin")


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_install_runs_the_demo_and_prints_cards(whisper, place, repository, programs, source):
    pip = (programs / "python", "-m", "pip")
    run(*pip, "uninstall", "-y", "voice-host")
    if source == "wheel":
        run(*pip, "wheel", "--no-deps", "-w", place, repository)
    run(
        *pip,
        "install",
        "--no-compile",
        next(place.glob("*.whl")) if source == "wheel" else f"git+{repository.as_uri()}",
    )

    models = place / "модели"
    for folder in whisper.folders:
        shutil.copytree(folder, models / folder.name, dirs_exist_ok=True)
    away = os.environ | {"VOICE_HOST_MODELS": str(models), "VOICE_HOST_DATA": str(place / "данные")}
    # A named engine spares the models in their new place a minute's audition.
    demo = ("demo", "--engine", "whisper", "--json", "--audio-out", "демо.wav")
    events = json_lines(run(programs / "voice-host", *demo, env=away, cwd=place))
    assert [event["winner"] for event in events if event["event"] == "over"] == ["red"]
    run(programs / "voice-host", "cards", "-o", f"мои карты {source}.pdf", env=away, cwd=place)
    assert Path(place, f"мои карты {source}.pdf").read_bytes().startswith(b"%PDF")


@pytest.mark.parametrize("computer", supported_computers(), ids=str)
def test_dependencies_resolve_to_wheels(uv, computer):
    assert unresolved(computer) == ""
