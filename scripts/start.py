"""Set everything up and start a game. Other options go to `voice-host play`."""

import argparse
import signal
import subprocess
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from scripts.environment import PYTHON, SOUND_PACKAGES, SetUp

_MICROPHONE_PROBE = "from voice_host.runtime.takes import record; record(None, 0.05)"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, allow_abbrev=False)
    for flag in ("--lang", "--config", "--engine"):
        parser.add_argument(flag)
    known, for_play = parser.parse_known_args()
    shared = [f"--{name}={value}" for name, value in vars(known).items() if value]

    set_up = SetUp(known.lang or "ru")
    set_up.system_packages(SOUND_PACKAGES)
    set_up.python_packages()

    # Either command fetches a model if there is none.
    arguments = ["play", *shared, *for_play]
    needs_microphone = not any(
        option.startswith(("--text", "--audio-in", "--resume")) for option in for_play
    )
    if (
        needs_microphone
        and subprocess.run([PYTHON, "-c", _MICROPHONE_PROBE], capture_output=True).returncode
    ):
        set_up.tell("no_microphone")
        arguments = [
            "demo",
            *shared,
            "--audio-out=demo.wav",
            *(["--json"] if "--json" in for_play else []),
        ]
    product = subprocess.Popen([PYTHON, "-m", "voice_host", *arguments])
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The game hears Ctrl-C itself, and saves.
    return product.wait()


if __name__ == "__main__":
    sys.exit(main())
