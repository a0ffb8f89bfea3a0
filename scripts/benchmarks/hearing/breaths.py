"""Chains, mended slips and names, in quiet: python -m scripts.benchmarks.hearing.breaths

The speech is synthetic. It needs Debian's rhvoice, rhvoice-russian and rhvoice-english (non-free).
"""

import argparse
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
import yaml

from scripts.benchmarks.hearing.__main__ import load, report
from scripts.benchmarks.hearing.listeners import streamed
from scripts.benchmarks.hearing.trials import Trial, padded
from scripts.tools.synthetic import LEVEL, speak_as_a_judge
from voice_host.messages.breath import Breath
from voice_host.phrases.parser import parser
from voice_host.recognizers.registry import installed

_HISS = LEVEL / 100
_PACES_PERCENT = (100, 125, 110)


def trials(
    language: str, half: int, voices_each: int, others: Sequence[str] = ()
) -> Iterator[Trial]:
    source = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_text(encoding="utf-8"))
    groups, read = source[language], parser(language)
    voices, players = groups.pop("voices")[half::2], tuple(groups.pop("players")[half])
    voices = others or voices
    chance, turn = np.random.default_rng(half), 0
    for group, lines in groups.items():
        for text, written in (line.split(" -> ") for line in lines[half::2]):
            plain = filter(None, map(read.parse, written.split(";")))
            meant = [each for each in plain if not isinstance(each, Breath)]
            for _ in range(voices_each):
                voice, pace = voices[turn % len(voices)], chance.choice(_PACES_PERCENT)
                turn += 1
                sound = padded(speak_as_a_judge(f"{read.words.wake_word}, {text}.", voice, pace))
                sound += chance.normal(0, _HISS, len(sound))
                yield Trial(group, f"{text} [{voice}]", sound, meant, names=players)


def main() -> None:
    arguments = argparse.ArgumentParser(description=__doc__)
    arguments.add_argument("--lang", nargs="+", default=["ru", "en"])
    arguments.add_argument("--part", choices=["tune", "report"], default="report")
    arguments.add_argument("--takes", type=int, default=3, help="voices for each text")
    arguments.add_argument("--voices", nargs="+", default=(), help="in place of the part's own")
    options = arguments.parse_args()
    for language in options.lang:
        for choice in installed(language):
            recognizer = load(choice, language)
            said = trials(language, options.part == "report", options.takes, options.voices)
            report(((it, streamed(recognizer, it)) for it in said), f"{choice.name}, {language}")


if __name__ == "__main__":
    main()
