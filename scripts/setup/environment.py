"""What both set-up commands do first. Only the standard library may be used here."""

import ctypes.util
import hashlib
import io
import os
import shutil
import sqlite3
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import NoReturn

if sys.version_info < (3, 11):  # noqa: UP036 - this runs before anything has checked the version
    sys.exit(Path(__file__).with_name("no_python.txt").read_text("utf-8"))

import tomllib

from scripts.setup.compatibility import Computer, has_visual_cpp, why_no_wheels

ROOT = Path(__file__).resolve().parents[2]
VENV = ROOT / ".venv"
PROGRAMS = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = PROGRAMS / ("python.exe" if os.name == "nt" else "python")

SOUND_PACKAGES = ("libportaudio2", "espeak-ng")
# A host has no compiler. Vosk needs srt, which has no wheel but is one Python file.
WHEELS_ONLY = ("--only-binary", ":all:", "--no-binary", "srt")
_LONGEST_SET_UP_MILLISECONDS = 24 * 3600 * 1000
_OTHER_LINUXES = {
    "dnf": "sudo dnf install portaudio espeak-ng",
    "pacman": "sudo pacman -S portaudio espeak-ng",
    "zypper": "sudo zypper install libportaudio2 espeak-ng",
}


class SetUp:
    def __init__(self, language: str | None) -> None:
        """With no language, as after a double click, every message comes in all of them."""
        if isinstance(sys.stderr, io.TextIOWrapper) and not sys.stderr.isatty():
            sys.stderr.reconfigure(encoding="utf-8")  # As the product does, on Windows too.
        messages = tomllib.loads(Path(__file__).with_name("messages.toml").read_text("utf-8"))
        self._messages: list[dict[str, str]] = (
            [messages[language]] if language in messages else list(messages.values())
        )

    def tell(self, key: str, **details: object) -> None:
        for messages in self._messages:
            print(messages[key].format(**details), file=sys.stderr, flush=True)

    def stop(self, key: str, **details: object) -> NoReturn:
        self.tell(key, **details)
        sys.exit(1)

    @contextmanager
    def one_at_a_time(self) -> Iterator[None]:
        """A host double-clicks twice, and two installs at once break each other.

        SQLite's is the standard library's one lock that every system lifts when its holder dies.
        """
        name = f"voice-host-{hashlib.sha256(bytes(ROOT)).hexdigest()[:16]}.lock"
        path = Path(tempfile.gettempdir(), name)
        with closing(sqlite3.connect(path, timeout=0, isolation_level=None)) as lock:
            try:
                lock.execute("BEGIN EXCLUSIVE")
            except sqlite3.OperationalError:
                self.tell("other_window")
                lock.execute(f"PRAGMA busy_timeout = {_LONGEST_SET_UP_MILLISECONDS}")
                lock.execute("BEGIN EXCLUSIVE")
            yield

    def python_packages(self, extra: str = "") -> None:
        """Needs no network, unless pyproject.toml has changed or the environment is broken."""
        wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)).hexdigest()
        stamp = VENV / f"installed-{extra or 'product'}"
        link_by_relative_path(VENV, ROOT)
        if stamp.is_file() and stamp.read_text() == wanted and _runs("pass"):
            return
        self.tell("environment", folder=VENV)
        # One that an unsuitable Python left behind must not outlive the host's installing another.
        is_usable = _runs(
            "import pip; from scripts.setup.compatibility import Computer, why_no_wheels;"
            "raise SystemExit(why_no_wheels(Computer.this()))"
        )
        is_running = Path(sys.prefix) == VENV
        make = [sys.executable, "-m", "venv", "--clear", str(VENV)]
        if not (is_usable or is_running) and subprocess.call(make):
            self.stop("no_venv", folder=VENV)
        target = f".[{extra}]" if extra else "."
        quiet = [] if sys.stderr.isatty() else ["-q"]  # A silent window looks hung.
        install = [str(PYTHON), "-m", "pip", "install", *quiet, *WHEELS_ONLY, "--editable", target]
        if subprocess.call(install, cwd=ROOT, stdout=sys.stderr):
            computer = Computer.this()
            self.stop(why_no_wheels(computer) or "no_install", **computer.described())
        link_by_relative_path(VENV, ROOT)
        stamp.write_text(wanted)

    def system_packages(self, debian_names: Sequence[str]) -> None:
        """Windows and macOS have voices of their own, and their wheels bring PortAudio."""
        if not has_visual_cpp():
            self.stop("no_visual_cpp")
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


def link_by_relative_path(venv: Path, checkout: Path) -> None:
    """Keep the checkout's own name out of the editable install's .pth file.

    pip writes that file in UTF-8, and Python before 3.12.4 reads it in the ANSI code page:
    under C:\\Users\\Иван the environment would not even start.
    """
    for packages in (*venv.glob("Lib/site-packages"), *venv.glob("lib/python*/site-packages")):
        for link in packages.glob("*voice_host*.pth"):
            if not link.read_bytes().isascii():
                link.write_text(os.path.relpath(checkout, packages) + "\n", "ascii")


def _runs(code: str) -> bool:
    """In the environment's Python, which dies with the one that it was made from."""
    try:
        return subprocess.run([PYTHON, "-c", code], cwd=ROOT, capture_output=True).returncode == 0
    except OSError:
        return False


def _is_installed(package: str) -> bool:
    query = subprocess.run(
        ["dpkg-query", "-W", "-f=${Status}", package], capture_output=True, text=True
    )
    return "install ok installed" in query.stdout
