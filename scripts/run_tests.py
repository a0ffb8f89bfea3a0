"""Set everything up, then run the linters, the type checkers and the tests. Options go to pytest.

With --release, run the slow checks of a release instead: all, or those named after it.
"""

import os
import shutil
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
    # The tests start the program hundreds of times, and each would compile it anew.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    set_up = SetUp("en")
    with set_up.one_at_a_time():
        set_up.system_packages([*SOUND_PACKAGES, *_TEST_PACKAGES])
        set_up.python_packages("test")
        subprocess.call([PYTHON, "-m", "tests.downloads"], cwd=ROOT)
        if not shutil.which("npm"):
            set_up.system_packages(["nodejs", "npm"])
    if "--release" in sys.argv:
        names = [word for word in sys.argv[1:] if word != "--release"]
        return subprocess.call([PYTHON, "-m", "scripts.release", *names], cwd=ROOT)
    checks: list[list[str | Path]] = [
        [PROGRAMS / "ruff", "check"],
        [PROGRAMS / "ruff", "format", "--check"],
        [PROGRAMS / "mypy", "--strict"],
        [PROGRAMS / "lint-imports"],
        *_page_checks(),
        [PROGRAMS / "pytest", *(sys.argv[1:] or _ON_TWO_CORES)],
    ]
    for program, *arguments in checks:
        print("$", Path(program).name, *arguments, flush=True)
        if status := subprocess.call([program, *arguments], cwd=ROOT):
            return status
    return 0


def _page_checks() -> list[list[str | Path]]:
    """TypeScript's and ESLint's. Only CI insists on Node.js."""
    if (npm := shutil.which("npm")) is None and not os.environ.get("CI"):
        print("Node.js is not installed, so the pages' scripts are not checked.")
        return []
    in_its_folder: list[str | Path] = [npm or "npm", "--prefix", "scripts/page_checks"]
    return [[*in_its_folder, "install", "--silent"], [*in_its_folder, "test", "--silent"]]


if __name__ == "__main__":
    sys.exit(main())
