"""Set everything up and open the desk. With options of `voice-host play`, start a game instead."""

import argparse
import os
import signal
import subprocess
import sys
import webbrowser
from collections.abc import Callable
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from scripts.setup.environment import PYTHON, SOUND_PACKAGES, SetUp

_NO_MICROPHONE_STATUS = 3
# Any other failure is not the microphone's: the product will meet it too, and name it.
_MICROPHONE_PROBE = f"""
from voice_host.audio.devices import has_microphone
raise SystemExit(0 if has_microphone() else {_NO_MICROPHONE_STATUS})
"""
_NEED_NO_MICROPHONE = ("--text", "--audio-in", "--resume", "--game")


def subcommand(options: list[str], *, microphone: Callable[[], bool], browser: bool) -> list[str]:
    """What to run. Wherever there is a browser, a game can be hosted with buttons."""
    if "--no-browser" in options or (browser and not options):
        return ["desk", *options]
    if browser or any(each.startswith(_NEED_NO_MICROPHONE) for each in options) or microphone():
        return ["play", *options]
    return ["demo", "--audio-out=demo.wav", *(["--json"] if "--json" in options else [])]


def has_microphone() -> bool:
    probe = subprocess.run([PYTHON, "-c", _MICROPHONE_PROBE], capture_output=True)
    return probe.returncode != _NO_MICROPHONE_STATUS


def has_browser() -> bool:
    """With no display, Linux would offer a text browser, which cannot show the desk."""
    ways_to_show = ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")
    if sys.platform == "linux" and not any(map(os.environ.get, ways_to_show)):
        return False
    try:
        webbrowser.get()
    except webbrowser.Error:
        return False
    return True


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, allow_abbrev=False)
    for flag in ("--lang", "--config", "--engine"):
        parser.add_argument(flag)
    known, options = parser.parse_known_args()
    shared = [f"--{name}={value}" for name, value in vars(known).items() if value]

    set_up = SetUp(known.lang)
    with set_up.one_at_a_time():
        set_up.system_packages(SOUND_PACKAGES)
        set_up.python_packages()

    arguments = subcommand(options, microphone=has_microphone, browser=has_browser())
    if arguments[0] == "demo":
        set_up.tell("no_microphone")
    product = subprocess.Popen([PYTHON, "-m", "voice_host", *arguments, *shared])
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The game hears Ctrl-C itself, and saves.
    return product.wait()


if __name__ == "__main__":
    sys.exit(main())
