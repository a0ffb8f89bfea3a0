"""Where the wake word comes out of the stream, decoded with the grammar."""

from collections.abc import Iterator

from voice_host.audio.tape import Tape
from voice_host.phrases.lexicon import plain
from voice_host.recognizers.interface import Wake
from voice_host.recognizers.vosk import tuning
from voice_host.recognizers.vosk.model import Decoder, TimedWord, VoskModel


class VoskSpotter:
    def __init__(self, model: VoskModel, grammar: list[str], wake_word: str) -> None:
        self._decoder = Decoder(model, grammar)
        self._wake = plain(wake_word).split()
        self.reset()

    def reset(self) -> None:
        self._decoder.finish()
        self._fed_to = self._finished_at = 0.0
        self._glimpsed_at: float | None = None

    def wakes(self, tape: Tape, *, wanted: bool) -> Iterator[Wake]:
        samples, self._fed_to = tape.samples(self._fed_to, tape.now), tape.now
        if not (wanted and len(samples)):
            return
        words = self._decoder.feed(samples) or (
            self._decoder.finish() if self._is_due(tape) else []
        )
        if words:
            self._finished_at, self._glimpsed_at = tape.now, None
        for start in self._starts(words):
            yield Wake(start - self._decoder.now + tape.now - tuning.LEAD_IN_SECONDS, score=0.0)

    def _is_due(self, tape: Tape) -> bool:
        """Only a finished utterance has times, and a table never gives the silence to end one."""
        so_far = self._decoder.so_far()
        if not so_far:
            self._finished_at = tape.now
        if f" {' '.join(self._wake)} " in f" {so_far} ":
            self._glimpsed_at = self._glimpsed_at or tape.now
            return tape.now - self._glimpsed_at >= tuning.WORD_ENDS_SECONDS
        self._glimpsed_at = None
        is_gap = not tape.speech(tape.now - tuning.GAP_SECONDS, tape.now)
        longest = tuning.LONG_TALK_SECONDS if is_gap else tuning.LONGEST_TALK_SECONDS
        return tape.now - self._finished_at > longest

    def _starts(self, words: list[TimedWord]) -> list[float]:
        texts = [word.text for word in words]
        count = len(self._wake)
        return [word.start for n, word in enumerate(words) if texts[n : n + count] == self._wake]
