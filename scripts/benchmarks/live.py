"""Start-up and the reply's delay, on the virtual sound card: python -m scripts.benchmarks.live"""

import os
import statistics
import tempfile
import time
from unittest import mock

from scripts.tools.driving import LiveGame, in_milliseconds
from scripts.tools.sound_card import Recording, sound_card
from voice_host.files.folders import model_folders


def start_up() -> float:
    began = time.monotonic()
    with LiveGame() as game:
        return float(game.expect(600, event="ready")["seen"] - began)


def reply_delays(speaker: Recording) -> list[float]:
    delays = []
    with LiveGame() as game:
        game.expect(event="ready")
        for _ in range(10):
            game.wait_for_quiet()
            quiet = speaker.position()
            game.type("кто выставлен")
            accepted = game.expect(event="heard")["seen"]
            while not speaker.samples(quiet).any():
                time.sleep(0.002)
            delays.append(time.monotonic() - accepted)
    return delays


def main() -> None:
    with tempfile.TemporaryDirectory() as name, sound_card() as card:
        models = str(model_folders()[0])
        with mock.patch.dict(
            os.environ, VOICE_HOST_DATA=name, VOICE_HOST_CACHE=name, VOICE_HOST_MODELS=models
        ):
            print(f"ready with no speech cached and no audition: {start_up():.1f} s")
            print(
                f"ready after a warm start: {statistics.median(start_up() for _ in range(3)):.1f} s"
            )
            with card.recording() as speaker:
                delays = reply_delays(speaker)
            print(f"acceptance to sound: {in_milliseconds(delays)}")


if __name__ == "__main__":
    main()
