"""How well each recogniser hears, beside stock Whisper: python -m scripts.benchmark_hearing

--audio names a folder of human recordings, laid out as docs/hearing.md describes.
"""

import argparse
import statistics
import time
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from scripts.hearing.listeners import Result, streamed
from scripts.hearing.trials import Trial, Trials, manifest, practice_trials
from voice_host.messages.commands import Command
from voice_host.phrases.lexicon import lexicon
from voice_host.recognizers.choice import Choice, installed_engines
from voice_host.recognizers.protocol import Recognizer
from voice_host.recognizers.recordings import hear_file
from voice_host.recognizers.vosk import VoskRecognizer
from voice_host.recognizers.whisper.recognizer import WhisperRecognizer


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
    reactions = sum(1 for clip in clips for _ in hear_file(recognizer, clip))
    cores = (time.process_time() - before) / seconds
    print(
        f"\n{reactions} reactions to {seconds / 60:.0f} minutes of talk, at {cores:.2f} cores",
        flush=True,
    )


def load(choice: Choice, language: str) -> Recognizer:
    wake_word = lexicon(language).wake_word
    if choice.engine == "vosk":
        return VoskRecognizer(choice.folders[0], language, wake_word)
    return WhisperRecognizer(choice.folders[0], choice.folders[1], language, wake_word)


def _named(command: Command | None) -> str:
    return " ".join(map(str, [command.name, *command.args.values()])) if command else "asks again"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--audio", type=Path)
    parser.add_argument(
        "--practice", type=Path, help="a folder kept by `voice-host practice --keep`"
    )
    parser.add_argument("--lang", nargs="+", default=["ru", "en"])
    parser.add_argument("--part", choices=["tune", "report"], default="report")
    parser.add_argument("--talk-clips", type=int, help="use only so many of the long recordings")
    parser.add_argument(
        "--stock-every",
        type=int,
        default=1,
        help="stock is slow: give it every Nth trial; 0 for none",
    )
    options = parser.parse_args()
    if not (options.audio or options.practice):
        parser.error("give --audio, --practice or both")

    for language in options.lang:
        trials = (
            list(Trials(options.audio, language, options.part == "report")) if options.audio else []
        )
        trials += practice_trials(options.practice, language) if options.practice else []
        some = trials[:: options.stock_every] if options.stock_every else []
        for choice in installed_engines(language) if trials else ():
            recognizer = load(choice, language)
            outcomes = [(trial, streamed(recognizer, trial)) for trial in trials]
            report(outcomes, f"{choice.engine}, {language}")
            if options.stock_every > 1:
                report(
                    outcomes[:: options.stock_every],
                    f"{choice.engine}, {language}, on the trials given to stock",
                )
            talk = (
                manifest(options.audio / f"{language}-talk")[: options.talk_clips]
                if options.audio
                else []
            )
            if talk:
                long_talk(
                    recognizer,
                    [clip["path"] for clip in talk],
                    sum(clip["seconds"] for clip in talk),
                )
        if some:
            from scripts.hearing.stock import Stock

            stock = Stock(language)
            report(
                ((trial, stock.listen(trial)) for trial in some),
                f"stock faster-whisper small, {language}",
            )


if __name__ == "__main__":
    main()
