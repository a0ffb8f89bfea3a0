"""Which Pythons and systems the dependencies are built for. Only the standard library is used.

scripts/release/wheels.py holds these rules against the package index.
"""

import ctypes
import platform
import sys
import sysconfig
from typing import NamedTuple

RECOMMENDED_PYTHON = (3, 13)
NEWEST_PYTHON = (3, 14)
OLDEST_MACOS = 13
_OLDEST_MACOS_FOR_NEWEST_PYTHON = 14
_VISUAL_CPP_LIBRARIES = ("msvcp140.dll", "msvcp140_1.dll", "vcruntime140_1.dll")


class Computer(NamedTuple):
    system: str
    """As `sys.platform` names it."""
    processor: str
    """What this Python was built for: x86_64, arm64 and so on."""
    python: tuple[int, int]
    macos: int = 0

    @classmethod
    def this(cls) -> "Computer":
        # On Windows, platform.machine() names the hardware even under a 32-bit or emulated Python.
        windows_builds = {"win-amd64": "x86_64", "win-arm64": "arm64", "win32": "x86"}
        processor = windows_builds.get(sysconfig.get_platform(), platform.machine())
        macos = int(platform.mac_ver()[0].partition(".")[0] or 0)
        return cls(sys.platform, processor, sys.version_info[:2], macos)

    def described(self) -> dict[str, object]:
        """The details of a set-up message."""
        return {
            "python": "{}.{}".format(*self.python),
            "recommended": "{}.{}".format(*RECOMMENDED_PYTHON),
            "oldest_macos": OLDEST_MACOS,
        }


def why_no_wheels(computer: Computer) -> str | None:
    """The key of a set-up message; None if everything can be installed."""
    is_mac = computer.system == "darwin"
    if is_mac and computer.macos < OLDEST_MACOS:
        return "old_macos"
    if computer.system == "win32" and computer.processor != "x86_64":
        return "wrong_build"
    if computer.python > NEWEST_PYTHON:
        return "new_python"
    is_older_mac = is_mac and (
        computer.processor == "x86_64" or computer.macos < _OLDEST_MACOS_FOR_NEWEST_PYTHON
    )
    if is_older_mac and computer.python == NEWEST_PYTHON:
        return "new_python"
    return None


def has_visual_cpp() -> bool:
    """Several wheels need Microsoft's runtime, which neither they nor Python bring."""
    if sys.platform == "win32":
        try:
            for name in _VISUAL_CPP_LIBRARIES:
                ctypes.WinDLL(name)
        except OSError:
            return False
    return True


if __name__ == "__main__":
    # The double-click files ask each Python this. No other Python would help an old macOS.
    is_unsuitable = why_no_wheels(Computer.this()) in ("wrong_build", "new_python")
    sys.exit(sys.version_info < (3, 11) or is_unsuitable)
