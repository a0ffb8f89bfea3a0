"""This checkout beside an earlier commit, turn and turn about, since cores change their speed.

python -m scripts.benchmarks.beside COMMIT [--spoken]
"""

import argparse
import os
import statistics
import subprocess
import sys
import tempfile
import time
import zipfile
from collections.abc import Callable, Iterator
from contextlib import chdir
from functools import partial
from pathlib import Path
from unittest import mock

from scripts.release.real_time import megabytes
from scripts.setup.environment import ROOT
from scripts.tools.driving import LiveGame, voice_host
from scripts.tools.sound_card import SoundCard, sound_card
from voice_host.audio.samples import HEARING_RATE, Samples, trimmed
from voice_host.audio.sound_files import duration, read_sound

SCRIPT = ROOT / "tests" / "samples" / "game.txt"
_SPOKEN_BY_DAY = ("foul-*", "nominate-*", "floor-*", "next.*")

Measure = Callable[[], Iterator[float]]


def replay() -> Iterator[float]:
    began = time.perf_counter()
    voice_host("replay", SCRIPT, "--json").check_returncode()
    yield time.perf_counter() - began


def start_up(*options: str) -> Iterator[float]:
    began = time.monotonic()
    with LiveGame(*options) as game:
        yield game.expect(600, event="ready")["seen"] - began


def spoken_delays(card: SoundCard, commands: list[Samples]) -> Iterator[float]:
    with LiveGame("--engine", "whisper") as game:
        game.expect(600, event="ready")
        game.type("начать игру", "дальше", "дальше", "дальше")
        game.expect(event="floor")
        for command in commands:
            game.wait_for_quiet()
            ended = card.say(command)
            if reply := game.first_of([{"event": "heard"}], 6):
                yield reply["seen"] - ended
                game.type("отмена")
                game.expect(event="heard")


def talk_cores(talk: Path, seconds: float) -> Iterator[float]:
    """The same talk once and twice, so that the start-up cancels out."""

    def used(times: int) -> float:
        before = os.times()
        voice_host("hear", *[talk] * times, "--engine", "whisper").check_returncode()
        return sum(os.times()[2:4]) - sum(before[2:4])

    yield (used(2) - used(1)) / seconds


def peak_memory(card: SoundCard, commands: list[Samples]) -> Iterator[float]:
    sizes = []
    with LiveGame("--engine", "whisper") as game:
        game.expect(600, event="ready")
        for command in commands:
            game.wait_for_quiet()
            card.say(command)
            for _ in range(30):
                sizes.append(megabytes(game))
                time.sleep(0.05)
    yield max(sizes)


def compare(title: str, measure: Measure, trees: list[Path], rounds: int, unit: str = "s") -> None:
    figures: dict[Path, list[float]] = {tree: [] for tree in trees}
    for tree in trees * rounds:
        # `python -m` takes the package from the current folder.
        with chdir(tree), tempfile.TemporaryDirectory() as data:
            environment = {"VOICE_HOST_DATA": data, "PYTHONPATH": str(tree)}
            with mock.patch.dict(os.environ, environment):
                figures[tree] += measure()
    then, now = (statistics.median(figures[tree]) for tree in trees)
    counts = " and ".join(str(len(figures[tree])) for tree in trees)
    print(
        f"| {title} | {then:.3g} {unit} | {now:.3g} {unit} | {now / then:.2f} | {counts} |",
        flush=True,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("commit", help="its dependencies must be installed too")
    parser.add_argument("--spoken", action="store_true", help="also through the sound card")
    parser.add_argument("--talk", type=Path, help="a recording of a table, with --spoken")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        earlier, archive = Path(folder, "earlier"), Path(folder, "earlier.zip")
        subprocess.run(["git", "archive", "-o", archive, options.commit], cwd=ROOT, check=True)
        with zipfile.ZipFile(archive) as files:
            files.extractall(earlier)
        trees = [earlier, ROOT]
        for tree in trees:
            subprocess.run(
                [sys.executable, "-m", "compileall", "-q", tree / "voice_host"], check=True
            )
        print(f"| Median | {options.commit} | This checkout | Ratio | Of |\n|---|---|---|---|---|")
        compare("`replay`", replay, trees, 15)
        compare("Ready, `--text`", partial(start_up, "--text"), trees, 9)
        if options.spoken:
            recordings = earlier / "voice_host" / "recordings" / "ru"
            commands = [
                trimmed(read_sound(path, HEARING_RATE), HEARING_RATE)
                for pattern in _SPOKEN_BY_DAY
                for path in sorted(recordings.glob(pattern))
            ]
            talk = options.talk or recordings / "table-talk.ogg"
            cores = partial(talk_cores, talk.resolve(), duration(talk))
            compare("While the table talks", cores, trees, 2, "cores")
            with sound_card() as card:
                compare("Peak memory", partial(peak_memory, card, commands[:3]), trees, 1, "MB")
                card.echo()
                compare(
                    "End of speech to acceptance", partial(spoken_delays, card, commands), trees, 2
                )
                compare("Ready, listening", partial(start_up, "--engine", "whisper"), trees, 3)


if __name__ == "__main__":
    main()
