"""Whether the dependencies install with no compiler wherever set-up says that they do."""

import sys
import tomllib
from pathlib import Path

from scripts.release.checking import UV, need_package_index, run
from scripts.setup.compatibility import OLDEST_MACOS, Computer, why_no_wheels
from scripts.setup.environment import ROOT, WHEELS_ONLY

_TARGET_SYSTEMS = {"win32": "pc-windows-msvc", "darwin": "apple-darwin"}


def _declared_pythons() -> list[tuple[int, int]]:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    prefix = "Programming Language :: Python :: 3."
    lines = [line for line in project["classifiers"] if line.startswith(prefix)]
    return [(3, int(line.removeprefix(prefix))) for line in lines]


def for_windows(folder: Path) -> str:
    return _resolve([Computer("win32", "x86_64", python) for python in _declared_pythons()], folder)


def for_macos(folder: Path) -> str:
    """For each Python and processor, the oldest system that set-up believes to be enough."""
    computers = []
    for python in _declared_pythons():
        for processor in ("arm64", "x86_64"):
            macs = [Computer("darwin", processor, python, OLDEST_MACOS + n) for n in (0, 1)]
            computers += [mac for mac in macs if not why_no_wheels(mac)][:1]
    return _resolve(computers, folder)


def _resolve(computers: list[Computer], folder: Path) -> str:
    need_package_index(folder)
    for computer in computers:
        processor = computer.processor.replace("arm64", "aarch64")
        run(
            *(*UV, "pip", "compile", "--quiet", ROOT / "pyproject.toml"),
            *("--extra", "piper", "--python", sys.executable, *WHEELS_ONLY),
            *("--python-platform", f"{processor}-{_TARGET_SYSTEMS[computer.system]}"),
            *("--python-version", "{}.{}".format(*computer.python)),
            folder=folder,
            variables={"MACOSX_DEPLOYMENT_TARGET": f"{computer.macos}.0"},
        )
    return f"the packages resolve to wheels for {len(computers)} pairs of Python and processor"
