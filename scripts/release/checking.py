"""What the checks share. Each gets an empty folder, and returns what it found."""

import os
import shutil
import subprocess
import sys
from collections.abc import Mapping
from pathlib import Path

from voice_host.recognizers import registry

UV = (sys.executable, "-m", "uv", "--system-certs")  # Trusts the system's certificates.
_HUNG_AFTER_SECONDS = 1800


class CannotRunError(Exception):
    """This computer lacks something that the check needs."""


def hold(is_true: object, otherwise: str) -> None:
    if not is_true:
        raise AssertionError(otherwise)


def run(
    *command: object, folder: Path, variables: Mapping[str, object] = {}, typed: str = ""
) -> str:
    """Its output. It must succeed."""
    words = list(map(str, command))
    done = subprocess.run(
        words,
        input=typed,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        cwd=folder,
        env=os.environ | {name: str(value) for name, value in variables.items()},
        timeout=_HUNG_AFTER_SECONDS,
    )
    hold(done.returncode == 0, f"{' '.join(words)}\n{done.stdout[-2000:]}{done.stderr[-2000:]}")
    return done.stdout


def need_programs(*names: str) -> None:
    for name in names:
        if not shutil.which(name):
            raise CannotRunError(f"{name} is not installed")


def need_whisper() -> registry.Installed:
    if installed := registry.find("whisper", "ru"):
        return installed
    raise CannotRunError("Whisper is not installed")


def need_package_index(folder: Path) -> None:
    try:
        run(*UV, "pip", "compile", "--no-cache", "-", folder=folder, typed="click")
    except AssertionError:
        raise CannotRunError("the package index cannot be reached") from None
