"""How well each recogniser hears: python -m scripts.benchmarks.hearing

Its speech and rooms are synthetic, unless --audio names a folder of human recordings, laid out
as docs/hearing.md describes.
"""

import argparse
import itertools
import pkgutil
import statistics
import time
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from scripts.benchmarks.hearing.listeners import Result, streamed
from scripts.benchmarks.hearing.trials import Trial, Trials, practice_trials, talk_clips
from voice_host.audio.samples import HEARING_RATE
from voice_host.audio.sound_files import blocks, duration
from voice_host.messages.commands import Command
from voice_host.phrases.lexicon import lexicon
from voice_host.recognizers.interface import Recognizer
from voice_host.recognizers.recordings import BLOCK_SAMPLES, hear_blocks
from voice_host.recognizers.registry import Installed, installed


@dataclass
class Tally:
    marks: dict[str, Counter[str]] = field(default_factory=lambda: defaultdict(Counter))
    delays: dict[str, list[float]] = field(default_factory=lambda: defaultdict(list))
    confusions: list[str] = field(default_factory=list)

    def add(self, trial: Trial, result: Result) -> None:
        # Asking again is no error in itself, except when nobody spoke to the assistant.
        acts = (
            result.commands
            if trial.group == "players' talk"
            else [c for c in result.commands if c and not c.lacks_seat]
        )
        if acts == trial.meant:
            mark = "right"
            self.delays[trial.group] += [result.delay] if acts else []
        else:
            mark = (
                "missed"
                if all(acts.count(act) <= trial.meant.count(act) for act in acts if act)
                and all(acts)
                else "wrong"
            )
        self.marks[trial.group][mark] += 1
        if mark == "wrong":
            self.confusions.append(
                f"{trial.text} ({trial.group}) -> {', '.join(map(_named, acts))}"
            )

    def print(self, title: str) -> None:
        print(f"\n## {title}\n\n| Trials | Right | Missed | Wrong | Median delay |\n{'|---' * 5}|")
        every = [delay for delays in self.delays.values() for delay in delays]
        rows = {group: (marks, self.delays[group]) for group, marks in self.marks.items()}
        for group, (marks, delays) in (
            rows | {"all": (sum(self.marks.values(), Counter()), every)}
        ).items():
            delay = f"{statistics.median(delays):.2f} s" if delays else ""
            print(
                f"| {group} | {marks['right']} of {marks.total()} | {marks['missed']} "
                f"| {marks['wrong']} | {delay} |"
            )
        print("", *self.confusions, sep="\n", flush=True)


def report(outcomes: Iterable[tuple[Trial, Result]], title: str) -> None:
    tally = Tally()
    for trial, result in outcomes:
        tally.add(trial, result)
    tally.print(title)


def long_talk(recognizer: Recognizer, clips: list[Path], seconds: float) -> None:
    before = time.process_time()
    sounds = (blocks(clip, HEARING_RATE, BLOCK_SAMPLES) for clip in clips)
    reactions = sum(1 for sound in sounds for _ in hear_blocks(recognizer, sound))
    cores = (time.process_time() - before) / seconds
    print(
        f"\n{reactions} reactions to {seconds / 60:.0f} minutes of talk, at {cores:.2f} cores",
        flush=True,
    )


def load(choice: Installed, language: str) -> Recognizer:
    """In this process, so that its processor time can be read."""
    words = lexicon(language)
    factory = pkgutil.resolve_name(choice.kind.factory)
    recognizer: Recognizer = factory(choice.folders, words, words.wake_word)
    return recognizer


def _named(command: Command | None) -> str:
    return " ".join(map(str, [command.name, *command.args.values()])) if command else "asks again"


def measure(options: argparse.Namespace, language: str) -> None:
    if options.practice:
        trials = list(practice_trials(options.practice, language))
    else:
        every_trial = Trials(options.audio, language, options.part == "report")
        trials = list(itertools.islice(every_trial, options.trials))
    for choice in installed(language) if trials else ():
        recognizer = load(choice, language)
        outcomes = ((trial, streamed(recognizer, trial)) for trial in trials)
        report(outcomes, f"{choice.name}, {language}")
        if clips := talk_clips(options.audio, language)[: options.talk_clips]:
            long_talk(recognizer, clips, sum(map(duration, clips)))
    if options.stock:
        from scripts.benchmarks.hearing.stock import Stock  # It needs the `benchmark` extra.

        stock = Stock(language)
        outcomes = ((trial, stock.listen(trial)) for trial in trials)
        report(outcomes, f"stock faster-whisper small, {language}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--audio", type=Path)
    parser.add_argument("--practice", type=Path, help="a folder kept by `practice --keep`")
    parser.add_argument("--lang", nargs="+", default=["ru", "en"])
    parser.add_argument("--part", choices=["tune", "report"], default="report")
    parser.add_argument("--trials", type=int, help="stop after so many")
    parser.add_argument("--talk-clips", type=int, help="use only so many of the long recordings")
    parser.add_argument("--stock", action="store_true", help="also run stock faster-whisper")
    options = parser.parse_args()
    for language in options.lang:
        measure(options, language)


if __name__ == "__main__":
    main()
