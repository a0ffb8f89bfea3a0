"""Every way Whisper might spell the phrases, as steps from token to token."""

import re
from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from tokenizers import Tokenizer

from voice_host.messages.breath import Saying, commands_in, is_mended
from voice_host.messages.commands import BestMove, Bonus, Foul, LoadDeck, Voters
from voice_host.phrases.automaton import Automaton, Pattern, Places
from voice_host.phrases.lexicon import Lexicon
from voice_host.phrases.turns import Turns
from voice_host.recognizers.whisper.model import Tokens

_MARKS = (
    dict.fromkeys([",", ":", "...", "-", " -", " \u2013", " \u2014", " №", " #", " "], ",")
    | dict.fromkeys(".!", ".")
    | {"?": "?"}
)
_PART_OF_A_WORD = re.compile(r"[ ']?[^\W_]+| -")
_STEPS_KEPT = 1000


class Position(NamedTuple):
    """How far a text has got through the phrases."""

    places: Places
    last_letter: str = ""

    def at_a_mark(self) -> "Position":
        return Position(self.places)


class Spelling:
    def __init__(self, tokenizer_file: Path, words: Lexicon) -> None:
        self._also_written = words.also_written
        self._words = words
        self._automaton = Automaton(words, self._spell)
        self._after_letter = lru_cache(_STEPS_KEPT)(self._step)
        self._at_a_gap = lru_cache(_STEPS_KEPT)(self._automaton.at_a_gap)
        self.sayings = lru_cache(_STEPS_KEPT)(self._automaton.sayings)

        self._tokenizer = Tokenizer.from_str(tokenizer_file.read_text(encoding="utf-8"))
        self.end: int = self.tokens("<|endoftext|>")[0]
        self._task = f"<|startoftranscript|><|{words.language}|><|transcribe|><|notimestamps|>"
        self.task = self.tokens(self._task)
        """The prompt with no hint."""
        texts: list[str] = self._tokenizer.decode_batch([[n] for n in range(self.end)])
        self.marks = {n: _MARKS[text] for n, text in enumerate(texts) if text in _MARKS}
        """Each punctuation token, as a comma, a full stop or a question mark."""
        self._texts = texts
        self.full_stop, self.comma = texts.index("."), texts.index(",")
        self.starts_word = np.array([bool(re.match(r" \w", text)) for text in texts])
        self.continues_word = np.array([text[:1].isalpha() for text in texts])
        self.retractions: set[int] = {self.tokens(f" {word}")[0] for word in words.retractions}
        self._letters = [
            words.sound_of(text) if _PART_OF_A_WORD.fullmatch(text) else None for text in texts
        ]

    def prompt(self, hint: str) -> Tokens:
        """The tokens before a transcript, with `hint` as what was supposedly said earlier."""
        return self.tokens(f"<|startofprev|> {hint}{self._task}")

    def tokens(self, text: str) -> Tokens:
        return tuple(self._tokenizer.encode(text, add_special_tokens=False).ids)

    def written(self, tokens: Tokens) -> str:
        return "".join(self._texts[token] for token in tokens)

    def by_ear(self, text: str) -> str:
        return re.sub(r"(\D)\1+", r"\1", self._words.sound_of(text))

    def start(
        self, patterns: Iterable[tuple[str, Pattern]], turns: Turns | None = None
    ) -> Position:
        return Position(self._automaton.start(patterns, turns))

    def may_mean(self, written: str, saying: Saying) -> bool:
        is_no_slip = is_mended(saying) and self._words.rules_out_a_slip(written)
        return may_mean(written, saying) and not is_no_slip

    def after(self, position: Position, token: int) -> Position | None:
        """None if no phrase goes on like this."""
        letters = self._letters[token]
        if self.starts_word[token] or not position.last_letter:
            position = position._replace(places=self._at_a_gap(position.places))
        for letter in letters or "":
            position = self._after_letter(position, letter)
            if not position.places:
                return None
        return None if letters is None else position

    def _step(self, position: Position, letter: str) -> Position:
        onward = self._automaton.step(position.places, letter)
        is_doubled = letter == position.last_letter and letter.isalpha()
        return Position(onward | position.places if is_doubled else onward, letter)

    def _spell(self, word: str) -> set[str]:
        forms = word, *self._also_written.get(word, ())
        return set(map(self.by_ear, forms))


def may_mean(written: str, saying: Saying) -> bool:
    """Spaces and marks are not spelt. Yet «восемьдесят» is not «в семь десять», nor 14 "1 4"."""
    commands = commands_in(saying)
    if " -" in written and any(isinstance(it, Bonus) and it.points >= 0 for it in commands):
        return False
    # In doubt, Whisper repeats the number before.
    if any(isinstance(it, BestMove) and len(set(it.seats)) < len(it.seats) for it in commands):
        return False
    if any(isinstance(it, Bonus | BestMove | Voters | LoadDeck) for it in commands):
        return True  # Whisper groups their figures freely.
    # «У второго 3 замечания» is a reminder: only «3-е» would make it a foul.
    stray = r"\d\d+|\d(?= +\w)" if isinstance(saying, Foul) else r"\d\d+"
    figures = set(map(int, re.findall(stray, written))) - ({10} if is_mended(saying) else set())
    has_enough_words = len(saying.numbers) <= len(re.findall(r"\w+", written))
    return has_enough_words and figures <= saying.numbers
