"""Whether Whisper hears the wake word, or only a word like it."""

import math
from collections.abc import Iterator
from difflib import SequenceMatcher

from voice_host.messages.commands import Repeat
from voice_host.phrases.lexicon import plain
from voice_host.recognizers.interface import Circumstances
from voice_host.recognizers.whisper.model import TextTree, Tokens
from voice_host.recognizers.whisper.search import Effort, Search, nats
from voice_host.recognizers.whisper.spelling import Spelling

_MOST_TOKENS_BEFORE = 12
_SPELLINGS_SHARE_NATS = 0.9
"""Its odds are spread over several spellings, so each is followed this much further down."""
_FAINTEST_NATS = -4.6
_PLAIN_ODDS = _ALIKE_SHARE = 0.5
_LEAD_NATS, _LEAD_IF_UNCLEAR_NATS, _LEAD_OVER_TALK_NATS = -2.0, 0.8, 3.5
"""That a similar word needs, once it is the one that Whisper would write."""


class WakeWord:
    def __init__(self, spelling: Spelling, text: str) -> None:
        self.written = text.capitalize()
        self.tokens = spelling.tokens(f" {self.written}")
        self.prompt = spelling.prompt(f"{self.written}.")
        self._spelling = spelling
        self._exactly = self.tokens, spelling.tokens(f" {text.lower()}")
        self._phrase = spelling.start([(Repeat.name, (text,))])  # A phrase needs some meaning.

    def score(self, tree: TextTree, prompt: Tokens, least_nats: float = _FAINTEST_NATS) -> float:
        """The log-probability that the sound begins with it, in any spelling."""
        effort = Effort(3, least_nats - _SPELLINGS_SHARE_NATS, spread_nats=3, to_the_end=False)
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
        if own > _PLAIN_ODDS:
            return False
        beginning = self._likeliest_beginning(tree, prompt)
        theirs, ours = self._letters(beginning), self._letters(self.tokens)
        if theirs != ours and SequenceMatcher(None, theirs, ours).ratio() > _ALIKE_SHARE:
            lead = nats(self._odds_as_a_word(tree, prompt, beginning)) - nats(own)
            is_unclear = known.may_be_drowned or theirs[:-1] == ours  # As in «ассистент убит».
            needed = _LEAD_IF_UNCLEAR_NATS if is_unclear else _LEAD_NATS
            if lead > (_LEAD_OVER_TALK_NATS if known.rises_over_talk else needed):
                return True
        return not known.may_be_drowned and self.score(tree, prompt) < _FAINTEST_NATS

    def _likeliest_beginning(self, tree: TextTree, prompt: Tokens) -> Tokens:
        """Whole words, with nearly as many letters as the wake word: "a sister" is two."""
        least, beginning = 0.7 * len(self._letters(self.tokens)), prompt[:0]
        for text in tree.likeliest_texts(prompt, self._spelling.end, _MOST_TOKENS_BEFORE):
            if (
                len(self._letters(beginning)) >= least
                and not self._spelling.continues_word[text[-1]]
            ):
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
