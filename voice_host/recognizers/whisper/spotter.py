"""Whether the wake word begins in each window of sound, by whisper-tiny."""

from collections.abc import Iterator

from voice_host.audio.samples import HEARING_RATE, Samples, levelled
from voice_host.audio.tape import FRAME_SECONDS, Tape
from voice_host.recognizers.interface import Wake
from voice_host.recognizers.whisper.model import WhisperModel
from voice_host.recognizers.whisper.wake_word import WakeWord

_HOP_SECONDS = 9 * FRAME_SECONDS
_WINDOW_SECONDS, _PADDED_SECONDS = 38 * FRAME_SECONDS, 2
_LEAD_IN_SECONDS = 0.1
_LEAST_SPEECH_SECONDS = 0.15
_WAKE_NATS, _WAKE_IF_RAISED_NATS = -3.2, -4.6
_RAISED_RATIO, _RISE_RATIO = 2.5, 1.5
_WORD_SECONDS, _BREATH_SECONDS = 0.8, 0.25
_FAINTEST_POWER = 1e-9
_LOUDNESS = 0.08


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
            if wanted and (is_raised or _may_begin_a_phrase(tape, start)):
                least_nats = _WAKE_IF_RAISED_NATS if is_raised else _WAKE_NATS
                score = self._score(tape.samples(start, start + _WINDOW_SECONDS), least_nats)
                if score > least_nats:
                    yield Wake(start - _LEAD_IN_SECONDS, score)

    def _score(self, samples: Samples, least_nats: float) -> float:
        tree = self._model.hear(levelled(samples, HEARING_RATE, _LOUDNESS), _PADDED_SECONDS)
        word = self._wake_word
        tree.odds_after([word.prompt + word.tokens[:2]])  # In one pass: mostly the only one.
        return word.score(tree, word.prompt, least_nats)


def _may_begin_a_phrase(tape: Tape, start: float) -> bool:
    """Half of a talking table's windows begin in mid-phrase, with no rise."""
    onsets = (start + frames * FRAME_SECONDS for frames in range(0, 12, 3))
    return tape.speech(start, start + _WORD_SECONDS) > _LEAST_SPEECH_SECONDS and any(
        tape.power(at, at + _WORD_SECONDS) > _RISE_RATIO * tape.power(at - _BREATH_SECONDS, at)
        for at in onsets
    )


def _is_raised(tape: Tape, start: float) -> bool:
    """The host is nearer than the table, so a voice that stands out gets more credit."""
    before = tape.power(start - 1.5, start + 0.1)
    return tape.power(start + 0.2, start + 0.7) > _RAISED_RATIO * before + _FAINTEST_POWER
