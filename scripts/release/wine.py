"""The tests under Wine, with a stand-in for Windows' voices."""

import sys
from pathlib import Path

from scripts.release.checking import CannotRunError, hold, need_programs, run
from scripts.setup.environment import ROOT

_LAUNCHER = ROOT.parent / "shared" / "tools" / "wine.sh"


def check(folder: Path) -> str:
    if sys.platform != "linux" or not _LAUNCHER.is_file():
        raise CannotRunError("it needs Linux, and the shared folder beside the checkout")
    need_programs("micromamba")  # The launcher installs Wine, and with this a Python for Windows.
    tests = ("py", "-m", "pytest", "-q", "-p", "no:cacheprovider")
    russian_windows = {"RU": "1", "SAPI": "1", "CI": ""}
    output = run(_LAUNCHER, *tests, folder=ROOT, variables=russian_windows)
    summary = output.strip().splitlines()[-1]
    hold(" passed" in summary, summary)  # After a crash, Wine exits with 0.
    return summary
