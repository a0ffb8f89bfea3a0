"""Whether Whisper hears the wake word, or only a word like it."""

import math
from collections.abc import Iterator
from difflib import SequenceMatcher

from voice_host.messages.commands import Repeat
from voice_host.phrases.lexicon import plain
from voice_host.recognizers.interface import Circumstances
from voice_host.recognizers.whisper import tuning
from voice_host.recognizers.whisper.model import TextTree, Tokens
from voice_host.recognizers.whisper.search import Search, free_words, nats
from voice_host.recognizers.whisper.spelling import Spelling
from voice_host.recognizers.whisper.tuning import Effort

_MOST_TOKENS_BEFORE = 12


class WakeWord:
    def __init__(self, spelling: Spelling, text: str) -> None:
        self.written = text.capitalize()
        self.tokens = spelling.tokens(f" {self.written}")
        self.prompt = spelling.prompt(f"{self.written}.")
        self._spelling = spelling
        self._exactly = self.tokens, spelling.tokens(f" {text.lower()}")
        self._phrase = spelling.start([(Repeat.name, (text,))])  # A phrase needs some meaning.

    def score(
        self, tree: TextTree, prompt: Tokens, least_nats: float = tuning.WAKE_IF_RAISED_NATS
    ) -> float:
        """The log-probability that the sound begins with it, in any spelling."""
        effort = Effort(
            3, least_nats - tuning.SPELLINGS_SHARE_NATS, spread_nats=3, to_the_end=False
        )
        findings = Search(tree, self._spelling, effort).run(prompt, self._phrase, self._phrase)
        return nats(sum(odds.begun for odds in findings.values()))

    def scores_along(self, tree: TextTree, prompt: Tokens) -> Iterator[float]:
        """Its score at each place in the text that Whisper would write if left to itself."""
        texts = tree.likeliest_texts(prompt, self._spelling.end, _MOST_TOKENS_BEFORE)
        return (self.score(tree, text) for text in texts)

    def is_another_word(self, tree: TextTree, prompt: Tokens, known: Circumstances) -> bool:
        """After a hint, Whisper writes it for "insistent" too. So this prompt must have none."""
        tree.odds_after([prompt + each for each in self._exactly])
        own = sum(self._odds_as_a_word(tree, prompt, each) for each in self._exactly)
        if own > 1 / 2:  # No other word can be ahead.
            return False
        beginning = self._likeliest_beginning(tree, prompt)
        theirs, ours = self._letters(beginning), self._letters(self.tokens)
        if _is_only_alike(theirs, ours):
            lead = nats(self._odds_as_a_word(tree, prompt, beginning)) - nats(own)
            is_unclear = known.may_be_drowned or theirs[:-1] == ours  # As in «ассистент убит».
            needed = tuning.ALIKE_LEAD_IF_UNCLEAR_NATS if is_unclear else tuning.ALIKE_LEAD_NATS
            if lead > (tuning.ALIKE_LEAD_OVER_TALK_NATS if known.is_talked_over else needed):
                return True
        return not known.may_be_drowned and self.score(tree, prompt) < tuning.UNHINTED_NATS

    def is_written_otherwise(self, tree: TextTree, prompt: Tokens) -> bool:
        """Whether Whisper, left to itself, writes a similar word in the sound, and not this."""
        words = free_words(tree, self._spelling, prompt, _MOST_TOKENS_BEFORE)
        theirs, ours = list(map(self._spelling.by_ear, words)), self._letters(self.tokens)
        return ours not in theirs and any(_is_only_alike(each, ours) for each in theirs)

    def _likeliest_beginning(self, tree: TextTree, prompt: Tokens) -> Tokens:
        """Whole words, with nearly as many letters as the wake word: "a sister" is two."""
        least, beginning = 0.7 * len(self._letters(self.tokens)), prompt[:0]
        for text in tree.likeliest_texts(prompt, self._spelling.end, _MOST_TOKENS_BEFORE):
            is_long_enough = len(self._letters(beginning)) >= least
            if is_long_enough and not self._spelling.continues_word[text[-1]]:
                break
            beginning = text[len(prompt) :]
        return beginning

    def _odds_as_a_word(self, tree: TextTree, prompt: Tokens, tokens: Tokens) -> float:
        *each_step, after = tree.odds_after([prompt + tokens[:n] for n in range(len(tokens) + 1)])
        goes_on = float(after[: self._spelling.end].sum(where=self._spelling.continues_word))
        steps = (float(odds[token]) for odds, token in zip(each_step, tokens, strict=True))
        return math.prod(steps) * (1 - goes_on)

    def _letters(self, tokens: Tokens) -> str:
        return self._spelling.by_ear(plain(self._spelling.written(tokens)))


def _is_only_alike(theirs: str, ours: str) -> bool:
    """A part of it is not: a text may be cut short, and a wake word may be two."""
    return theirs not in ours and SequenceMatcher(None, theirs, ours).ratio() > tuning.ALIKE_SHARE
