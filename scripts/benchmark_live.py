"""Start-up, delays and memory through the virtual sound card: python -m scripts.benchmark_live"""

import os
import statistics
import tempfile
import time
from pathlib import Path
from unittest import mock

import numpy as np
import psutil

from scripts.driving import LiveGame, in_milliseconds
from scripts.sound_card import Recording, SoundCard, sound_card
from scripts.spoken_game import quick_config, speak_game
from voice_host.files.folders import model_folders


def start_up() -> float:
    began = time.monotonic()
    with LiveGame() as game:
        return float(game.expect(600, event="ready")["seen"] - began)


def spoken_game(card: SoundCard, folder: Path) -> None:
    delays, megabytes = [], 0.0
    with LiveGame("--config", quick_config(folder)) as game:
        game.expect(event="ready")
        process = psutil.Process(game.process.pid)
        for exchange in speak_game(game, card):
            delays.append(exchange.delay)
            family = [process, *process.children(recursive=True)]
            megabytes = max(megabytes, sum(each.memory_info().rss for each in family) / 1e6)
    median, slow = np.percentile(delays, [50, 95])
    print(
        f"end of speech to acceptance, {len(delays)} commands: "
        f"median {median:.2f} s, 95th percentile {slow:.2f} s"
    )
    print(f"resident memory of all processes: {megabytes:.0f} MB")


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
            card.echo()
            spoken_game(card, Path(name))


if __name__ == "__main__":
    main()
