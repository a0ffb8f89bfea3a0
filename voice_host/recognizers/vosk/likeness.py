"""Whether two transcripts of one sound sound alike."""

from difflib import SequenceMatcher

from voice_host.phrases.lexicon import Lexicon
from voice_host.recognizers.vosk.model import UNKNOWN, TimedWord


class Likeness:
    def __init__(self, words: Lexicon) -> None:
        self._sound_of = words.sound_of
        self._usual = {odd: word for word, odds in words.also_written.items() for odd in odds}

    def __call__(self, proposed: list[TimedWord], free: list[TimedWord]) -> float:
        """From 0 to 1, between the proposed words and those heard freely at the same time."""
        ours, theirs = self._letters(proposed), self._letters(at_the_time_of(proposed, free))
        return SequenceMatcher(None, ours, theirs, autojunk=False).ratio()

    def _letters(self, words: list[TimedWord]) -> str:
        texts = (self._usual.get(word.text, word.text) for word in words if word.text != UNKNOWN)
        return self._sound_of("".join(texts))


def at_the_time_of(proposed: list[TimedWord], free: list[TimedWord]) -> list[TimedWord]:
    """The free words that lie mostly within the proposed ones, or cover most of them."""
    start, end = proposed[0].start, proposed[-1].end
    return [
        word
        for word in free
        if min(end, word.end) - max(start, word.start) > min(word.end - word.start, end - start) / 2
    ]
