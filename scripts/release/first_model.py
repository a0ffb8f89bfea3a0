"""Whisper as a new host gets it: downloaded, converted and auditioned on this computer."""

import re
from pathlib import Path

from scripts.release.checking import CannotRunError, hold, run
from scripts.tools.driving import PRODUCT


def check(folder: Path) -> str:
    empty = {"VOICE_HOST_MODELS": folder / "модели", "VOICE_HOST_CACHE": folder / "кэш"}
    try:
        run(*PRODUCT, "models", "fetch", "whisper", "--lang", "en", folder=folder, variables=empty)
    except AssertionError as failure:
        if "Could not download" in str(failure):
            raise CannotRunError("the model hub cannot be reached") from None
        raise
    report = run(*PRODUCT, "models", "audition", "--lang", "en", folder=folder, variables=empty)
    hold(re.search(r"\b0 wrong; 0 reactions", report), report)
    return report
