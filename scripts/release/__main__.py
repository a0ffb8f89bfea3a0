"""A line for each check: python3 scripts/run_tests.py --release [NAME...]"""

import os
import sys
import tempfile
import textwrap
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from unittest import mock

from scripts.release import first_model, installs, real_time, wheels, wine
from scripts.release.checking import CannotRunError

Check = Callable[[Path], str]
CHECKS: dict[str, Check] = {
    "real-time": real_time.check,
    "first-model": first_model.check,
    "wheel": installs.from_a_wheel,
    "git": installs.from_git,
    "windows-wheels": wheels.for_windows,
    "macos-wheels": wheels.for_macos,
    "wine": wine.check,
}


def main(names: Sequence[str], checks: Mapping[str, Check] = CHECKS) -> int:
    if set(names) - set(checks):
        print(f"After --release, name none or some of: {', '.join(checks)}.", file=sys.stderr)
        return 2
    has_failed = False
    for name in names or checks:
        verdict, found = _outcome(checks[name])
        summary, _, details = found.strip().partition("\n")
        print(f"{verdict:8}{name:16}{summary}", flush=True)
        print(textwrap.indent(details + "\n" * bool(details), "    "), end="", file=sys.stderr)
        has_failed |= verdict == "FAILED"
    return int(has_failed)


def _outcome(check: Check) -> tuple[str, str]:
    with (
        tempfile.TemporaryDirectory(prefix="Мой клуб ") as folder,
        mock.patch.dict(os.environ, VOICE_HOST_DATA=str(Path(folder, "данные"))),
    ):
        try:
            return "ok", check(Path(folder))
        except CannotRunError as reason:
            return "skipped", str(reason)
        except Exception as error:  # The other checks still run.
            return "FAILED", str(error) or repr(error)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
