"""Whether the wake word begins in each window of sound, by whisper-tiny."""

from collections.abc import Iterator

from voice_host.audio.samples import HEARING_RATE, Samples, levelled
from voice_host.audio.tape import FRAME_SECONDS, Tape
from voice_host.recognizers.interface import Wake
from voice_host.recognizers.tuning import FAINTEST_POWER
from voice_host.recognizers.whisper import tuning
from voice_host.recognizers.whisper.model import WhisperModel
from voice_host.recognizers.whisper.wake_word import WakeWord


class WhisperSpotter:
    def __init__(self, model: WhisperModel, wake_word: WakeWord) -> None:
        self._model = model
        self._wake_word = wake_word
        self.reset()

    def reset(self) -> None:
        self._next_window = 0.0

    def wakes(self, tape: Tape, *, wanted: bool) -> Iterator[Wake]:
        while (start := self._next_window) + tuning.WINDOW_SECONDS <= tape.now:
            self._next_window += tuning.HOP_SECONDS
            is_raised = _is_raised(tape, start)
            if wanted and (is_raised or _may_begin_a_phrase(tape, start)):
                least_nats = tuning.WAKE_IF_RAISED_NATS if is_raised else tuning.WAKE_NATS
                score = self._score(tape.samples(start, start + tuning.WINDOW_SECONDS), least_nats)
                if score > least_nats:
                    yield Wake(start - tuning.SPOTTER_LEAD_IN_SECONDS, score)

    def _score(self, samples: Samples, least_nats: float) -> float:
        tree = self._model.hear(
            levelled(samples, HEARING_RATE, tuning.SPOTTER_LOUDNESS), tuning.PADDED_SECONDS
        )
        word = self._wake_word
        tree.odds_after([word.prompt + word.tokens[:2]])  # In one pass: mostly the only one.
        return word.score(tree, word.prompt, least_nats)


def _may_begin_a_phrase(tape: Tape, start: float) -> bool:
    """Half of a talking table's windows begin in mid-phrase, with no rise."""
    onsets = (start + frames * FRAME_SECONDS for frames in range(0, 12, 3))
    return tape.speech(start, start + tuning.WORD_SECONDS) > tuning.LEAST_SPEECH_SECONDS and any(
        tape.power(at, at + tuning.WORD_SECONDS)
        > tuning.RISE_RATIO * tape.power(at - tuning.BREATH_SECONDS, at)
        for at in onsets
    )


def _is_raised(tape: Tape, start: float) -> bool:
    """The host is nearer than the table, so a voice that stands out gets more credit."""
    before = tape.power(start - 1.5, start + 0.1)
    return tape.power(start + 0.2, start + 0.7) > tuning.RAISED_RATIO * before + FAINTEST_POWER
