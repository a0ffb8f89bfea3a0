"""Check where the dependencies install with no compiler: python -m scripts.check_wheels"""

import os
import subprocess
import sys
import tomllib

from scripts.compatibility import OLDEST_MACOS, Computer, why_no_wheels
from scripts.environment import ROOT, WHEELS_ONLY

UV = (sys.executable, "-m", "uv", "--system-certs")  # Trusts the system's certificates.
_TARGET_SYSTEMS = {"win32": "pc-windows-msvc", "darwin": "apple-darwin"}


def declared_pythons() -> list[tuple[int, int]]:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    prefix = "Programming Language :: Python :: 3."
    lines = [line for line in project["classifiers"] if line.startswith(prefix)]
    return [(3, int(line.removeprefix(prefix))) for line in lines]


def supported_computers() -> list[Computer]:
    """For each Python and processor, the oldest system that set-up believes to be enough."""
    computers = []
    for python in declared_pythons():
        computers.append(Computer("win32", "x86_64", python))
        for processor in ("arm64", "x86_64"):
            macs = [Computer("darwin", processor, python, OLDEST_MACOS + n) for n in (0, 1)]
            computers += [mac for mac in macs if not why_no_wheels(mac)][:1]
    return computers


def unresolved(computer: Computer) -> str:
    """The resolver's complaint, if it has one."""
    processor = computer.processor.replace("arm64", "aarch64")
    command = [
        *(*UV, "pip", "compile", "--quiet", str(ROOT / "pyproject.toml")),
        *("--extra", "piper", "--python", sys.executable, *WHEELS_ONLY),
        *("--python-platform", f"{processor}-{_TARGET_SYSTEMS[computer.system]}"),
        *("--python-version", "{}.{}".format(*computer.python)),
    ]
    variables = {"MACOSX_DEPLOYMENT_TARGET": f"{computer.macos}.0"}
    done = subprocess.run(command, capture_output=True, text=True, env=os.environ | variables)
    return done.stderr if done.returncode else ""


def main() -> int:
    failures = 0
    for computer in supported_computers():
        complaint = unresolved(computer)
        print(*computer, complaint or "ok")
        failures += bool(complaint)
    return failures


if __name__ == "__main__":
    sys.exit(main())
