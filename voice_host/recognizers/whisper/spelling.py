"""Every way Whisper might spell the phrases, as steps from token to token."""

import itertools
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

from voice_host.messages.commands import Command
from voice_host.phrases.automaton import Automaton, Places
from voice_host.phrases.lexicon import Lexicon, plain
from voice_host.phrases.templates import Pattern

_PUNCTUATION = {",", ".", "!", "?", ":", "...", "-", " -", " \u2013", " \u2014", " №", " #", " "}


class Progress(NamedTuple):
    """How far a text has got through the phrases."""

    places: Places
    last_letter: str = ""


class Steps(NamedTuple):
    """The tokens that may come next, and what the text means if none does."""

    tokens: NDArray[np.intp]
    targets: list[Progress]
    commands: set[Command]


class Spelling:
    def __init__(self, tokenizer_file: Path, language: str, words: Lexicon) -> None:
        self._words = words
        self._alike = str.maketrans(
            {letter: group[0] for group in words.sound_alike for letter in group}
            | dict.fromkeys(words.silent + " ", "")
        )
        self._automaton = Automaton(words.lists, self._spell)
        self.steps = lru_cache(maxsize=2048)(self._steps)

        tokenizer = Tokenizer.from_str(tokenizer_file.read_text(encoding="utf-8"))
        self.end: int = tokenizer.get_vocab()["<|endoftext|>"]
        self._task = f"<|startoftranscript|><|{language}|><|transcribe|><|notimestamps|>"
        self._tokenizer = tokenizer
        texts: list[str] = [tokenizer.decode([n]) for n in range(self.end)]
        self.punctuation = np.flatnonzero([text in _PUNCTUATION for text in texts])
        self.full_stops = {n for n in self.punctuation if texts[n] in ".!?"}
        self.word_starts = np.flatnonzero([bool(re.match(r" \w", text)) for text in texts])
        self._tokens: dict[str, list[int]] = defaultdict(list)
        for token, text in enumerate(texts):
            if text.strip().isalnum():
                self._tokens[self._fold(text)].append(token)
        self._beginnings = {key[:n] for key in self._tokens for n in range(len(key) + 1)}

    def opening(self, hint: str) -> list[int]:
        """The tokens before a transcript, with `hint` as what was supposedly said earlier."""
        text = f"<|startofprev|> {hint}{self._task}"
        return list(self._tokenizer.encode(text, add_special_tokens=False).ids)

    def start(self, patterns: Iterable[tuple[str, Pattern]]) -> Progress:
        return Progress(self._automaton.start(patterns))

    def _steps(self, progress: Progress) -> Steps:
        found = list(self._walk(progress, ""))
        return Steps(
            np.array([token for token, _ in found], np.intp),
            [target for _, target in found],
            self._automaton.commands(progress.places),
        )

    def _walk(self, progress: Progress, letters: str) -> Iterator[tuple[int, Progress]]:
        yield from ((token, progress) for token in self._tokens.get(letters, ()))
        places, last = progress
        doubled = {last} if last.isalpha() else set()
        for letter in sorted(self._automaton.next_letters(places) | doubled):
            if letters + letter in self._beginnings:
                onward = self._automaton.step(places, letter)
                if letter in doubled:
                    onward |= places
                yield from self._walk(Progress(onward, letter), letters + letter)

    def _fold(self, text: str) -> str:
        return text.lower().replace("ё", "е").translate(self._alike)

    def _spell(self, text: str) -> set[str]:
        forms = ([word, *self._words.also_written.get(word, ())] for word in plain(text).split())
        return {
            "".join(re.sub(r"(\D)\1+", r"\1", self._fold(word)) for word in words)
            for words in itertools.product(*forms)
        }
