"""What both set-up commands do first. Only the standard library may be used here."""

import ctypes.util
import hashlib
import os
import shutil
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

if sys.version_info < (3, 11):  # noqa: UP036 - this runs before anything has checked the version
    sys.exit("Нужен Python 3.11 или новее. Python 3.11 or newer is needed: python.org/downloads")

import tomllib

ROOT = Path(__file__).resolve().parents[1]
VENV = ROOT / ".venv"
PROGRAMS = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = PROGRAMS / ("python.exe" if os.name == "nt" else "python")

SOUND_PACKAGES = ("libportaudio2", "espeak-ng")
_OTHER_LINUXES = {
    "dnf": "sudo dnf install portaudio espeak-ng",
    "pacman": "sudo pacman -S portaudio espeak-ng",
    "zypper": "sudo zypper install libportaudio2 espeak-ng",
}


class SetUp:
    def __init__(self, language: str) -> None:
        messages = tomllib.loads(Path(__file__).with_name("setup_messages.toml").read_text("utf-8"))
        self._messages: dict[str, str] = messages.get(language, messages["en"])

    def tell(self, key: str, **details: object) -> None:
        line = self._messages[key].format(**details)
        print(line, file=sys.stderr, flush=True)

    def python_packages(self, extra: str = "") -> None:
        """Does nothing, and so needs no network, unless pyproject.toml has changed."""
        wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)).hexdigest()
        stamp = VENV / f"installed-{extra or 'product'}"
        if stamp.is_file() and stamp.read_text() == wanted:
            return
        self.tell("environment", folder=VENV)
        if not shutil.which("pip", path=PROGRAMS) and subprocess.call(
            [sys.executable, "-m", "venv", VENV]
        ):
            self.tell("no_venv")
            sys.exit(1)
        target = f".[{extra}]" if extra else "."
        if subprocess.call(
            [PYTHON, "-m", "pip", "install", "--quiet", "--editable", target],
            cwd=ROOT,
            stdout=sys.stderr,
        ):
            self.tell("no_install")
            sys.exit(1)
        stamp.write_text(wanted)

    def system_packages(self, debian_names: Sequence[str]) -> None:
        """Windows and macOS need none: the wheels bring PortAudio, and the system has voices."""
        if sys.platform != "linux":
            return
        if shutil.which("apt-get"):
            if missing := [name for name in debian_names if not _is_installed(name)]:
                self._apt_install(missing)
        elif not all(map(ctypes.util.find_library, ("portaudio", "espeak-ng"))):
            known = (command for tool, command in _OTHER_LINUXES.items() if shutil.which(tool))
            self.tell("run_yourself", command=next(known, "install portaudio espeak-ng"))

    def _apt_install(self, names: Sequence[str]) -> None:
        install = ["apt-get", "install", "-y", "--no-install-recommends", *names]
        sudo = [] if os.geteuid() == 0 else ["sudo"] if sys.stdin.isatty() else ["sudo", "-n"]
        if not sudo or shutil.which("sudo"):
            self.tell("packages", command=" ".join([*sudo, *install]))
            quietly = [*sudo, "env", "DEBIAN_FRONTEND=noninteractive"]
            subprocess.call([*quietly, "apt-get", "update"], stdout=subprocess.DEVNULL)
            if subprocess.call([*quietly, *install], stdout=subprocess.DEVNULL) == 0:
                return
        self.tell("run_yourself", command=" ".join(["sudo", *install]))


def _is_installed(package: str) -> bool:
    query = subprocess.run(
        ["dpkg-query", "-W", "-f=${Status}", package], capture_output=True, text=True
    )
    return "install ok installed" in query.stdout
