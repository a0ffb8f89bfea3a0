"""Whether the wake word begins in each window of sound, by whisper-tiny."""

from collections.abc import Iterator

from voice_host.audio.samples import HEARING_RATE, Samples, levelled
from voice_host.audio.tape import FRAME_SECONDS, Tape
from voice_host.messages.commands import Repeat
from voice_host.recognizers.interface import Wake
from voice_host.recognizers.whisper.model import TextTree, Tokens, WhisperModel
from voice_host.recognizers.whisper.search import Effort, Search, nats
from voice_host.recognizers.whisper.spelling import Spelling

_HOP_SECONDS = 9 * FRAME_SECONDS
_WINDOW_SECONDS, _PADDED_SECONDS = 38 * FRAME_SECONDS, 2
_LEAD_IN_SECONDS = 0.1
_LEAST_SPEECH_SECONDS = 0.15
_WAKE_NATS, _WAKE_IF_RAISED_NATS = -3.2, -4.6
_RAISED_RATIO = 2.5
_FAINTEST_POWER = 1e-9
_LOUDNESS = 0.08
_MOST_TOKENS_BEFORE = 12
_EFFORT = Effort(beam=3, floor_nats=-5.5, spread_nats=3, to_the_end=False)


class WakeWord:
    def __init__(self, spelling: Spelling, text: str) -> None:
        self.written = text.capitalize()
        self.tokens = spelling.tokens(f" {self.written}")
        self.prompt = spelling.prompt(f"{self.written}.")
        self._spelling = spelling
        self._phrase = spelling.start([(Repeat.name, (text,))])  # A phrase needs some meaning.

    def score(self, tree: TextTree, prompt: Tokens) -> float:
        """The log-probability that the sound begins with it, in any spelling."""
        findings = Search(tree, self._spelling, _EFFORT).run(prompt, self._phrase, self._phrase)
        return nats(sum(odds.begun for odds in findings.values()))

    def scores_along(self, tree: TextTree, prompt: Tokens) -> Iterator[float]:
        """Its score at each place in the text that Whisper would write if left to itself."""
        texts = tree.likeliest_texts(prompt, self._spelling.end, _MOST_TOKENS_BEFORE)
        return (self.score(tree, text) for text in texts)


class WhisperSpotter:
    def __init__(self, model: WhisperModel, wake_word: WakeWord) -> None:
        self._model = model
        self._wake_word = wake_word
        self.reset()

    def reset(self) -> None:
        self._next_window = 0.0

    def wakes(self, tape: Tape, *, wanted: bool) -> Iterator[Wake]:
        while (start := self._next_window) + _WINDOW_SECONDS <= tape.now:
            self._next_window += _HOP_SECONDS
            is_raised = _is_raised(tape, start)
            if wanted and (is_raised or tape.speech(start, start + 0.8) > _LEAST_SPEECH_SECONDS):
                score = self._score(tape.samples(start, start + _WINDOW_SECONDS))
                if score > (_WAKE_IF_RAISED_NATS if is_raised else _WAKE_NATS):
                    yield Wake(start - _LEAD_IN_SECONDS, score)

    def _score(self, samples: Samples) -> float:
        tree = self._model.hear(levelled(samples, HEARING_RATE, _LOUDNESS), _PADDED_SECONDS)
        return self._wake_word.score(tree, self._wake_word.prompt)


def _is_raised(tape: Tape, start: float) -> bool:
    """The host is nearer than the table, so a voice that stands out gets more credit."""
    before = tape.power(start - 1.5, start + 0.1)
    return tape.power(start + 0.2, start + 0.7) > _RAISED_RATIO * before + _FAINTEST_POWER
