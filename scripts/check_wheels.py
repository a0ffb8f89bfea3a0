"""Check that Windows and macOS need no compiler: python -m scripts.check_wheels"""

import os
import subprocess
import sys
import tomllib

from scripts.environment import ROOT

PLATFORMS = ("x86_64-pc-windows-msvc", "aarch64-apple-darwin", "x86_64-apple-darwin")
_PURE_PYTHON_WITHOUT_WHEEL = "srt"  # Vosk needs it. It is one Python file.


def declared_versions() -> list[str]:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    return [line.rpartition(" ")[2] for line in project["classifiers"]]


def unresolved(platform: str, version: str) -> str:
    """The resolver's complaint, if it has one."""
    command = [
        sys.executable, "-m", "uv", "pip", "compile", "--quiet", str(ROOT / "pyproject.toml"),
        "--python", sys.executable, "--python-platform", platform, "--python-version", version,
        "--only-binary", ":all:", "--no-binary", _PURE_PYTHON_WITHOUT_WHEEL,
    ]  # fmt: skip
    environment = os.environ | {"MACOSX_DEPLOYMENT_TARGET": "14.0", "UV_NATIVE_TLS": "1"}
    done = subprocess.run(command, capture_output=True, text=True, env=environment)
    return done.stderr if done.returncode else ""


def main() -> int:
    failures = 0
    for platform in PLATFORMS:
        for version in declared_versions():
            complaint = unresolved(platform, version)
            print(platform, version, complaint or "ok")
            failures += bool(complaint)
    return failures


if __name__ == "__main__":
    sys.exit(main())
