"""Set everything up, then run ruff, mypy, the import rules and the tests. Options go to pytest.

With --release, run the slow checks of a release instead: all, or those named after it.
"""

import subprocess
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from scripts.setup.environment import PROGRAMS, PYTHON, ROOT, SOUND_PACKAGES, SetUp

_TEST_PACKAGES = (
    "asterisk-core-sounds-ru-wav",
    "chromium",
    "git",
    "libasound2-plugins",
    "poppler-utils",
    "pulseaudio",
    "pulseaudio-utils",
)
_ON_TWO_CORES = ("-q", "--numprocesses=2", "--dist=loadfile", "--no-loadscope-reorder")


def main() -> int:
    set_up = SetUp("en")
    with set_up.one_at_a_time():
        set_up.system_packages([*SOUND_PACKAGES, *_TEST_PACKAGES])
        set_up.python_packages("test")
        subprocess.call([PYTHON, "-m", "tests.downloads"], cwd=ROOT)
    if "--release" in sys.argv:
        names = [word for word in sys.argv[1:] if word != "--release"]
        return subprocess.call([PYTHON, "-m", "scripts.release", *names], cwd=ROOT)
    checks = (
        ["ruff", "check"],
        ["ruff", "format", "--check"],
        ["mypy", "--strict"],
        ["lint-imports"],
        ["pytest", *(sys.argv[1:] or _ON_TWO_CORES)],
    )
    for program, *arguments in checks:
        print("$", program, *arguments, flush=True)
        if status := subprocess.call([PROGRAMS / program, *arguments], cwd=ROOT):
            return status
    return 0


if __name__ == "__main__":
    sys.exit(main())
