"""Finding where a command may begin in a stream that is never silent."""

from pathlib import Path

from voice_host.audio.samples import HEARING_RATE, Samples, silence
from voice_host.audio.tape import FRAME, Tape
from voice_host.recognizers.protocol import Attention, Heard, within
from voice_host.recognizers.whisper.judge import Judge
from voice_host.recognizers.whisper.utterance import Utterance
from voice_host.recognizers.whisper.verdicts import Opening

_HOP = 9 * FRAME
_WAKE_WINDOW = 38 * FRAME
_WAKE_SCORE, _WAKE_SCORE_IF_RAISED = -3.2, -4.0
_PLAIN_WAKE_SCORE = -1.0
_SAME_WAKE_WORD = 0.8
_QUICKEST_COMMAND = 0.6
_LEAD_IN = 0.2
_ONSET = 6 * FRAME
_RISE = 4
_FAINTEST_POWER = 1e-9


class WhisperRecognizer:
    def __init__(self, tiny: Path, small: Path, language: str, wake_word: str) -> None:
        self._judge = Judge(tiny, small, language, wake_word)
        self._judge.verdict(silence(1, HEARING_RATE), "wake_word", None)  # The first call is slow.
        self.reset()

    def reset(self) -> None:
        self._tape = Tape()
        self._utterances: list[Utterance] = []
        self._next_window = self._searched_to = 0.0
        self._last_heard = Heard(-9, -9, None)

    def feed(self, samples: Samples, attention: Attention) -> list[Heard]:
        self._tape.add(samples)
        self._spot_wake_words(attention)
        self._spot_onsets(attention)
        heard = []
        for utterance in sorted(self._utterances, key=lambda each: each.start):
            if utterance.is_over or self._was_heard(utterance):
                utterance.is_over = True
            elif (result := utterance.follow(self._judge)) and not self._is_heard_twice(result):
                heard.append(result)
                self._last_heard = result
        self._utterances = [each for each in self._utterances if not each.is_over]
        return heard

    def _was_heard(self, utterance: Utterance) -> bool:
        """Whether it is only a part of the last command."""
        start, end, _ = self._last_heard
        is_next = utterance.opening == "wake_word" and utterance.wake_score > _PLAIN_WAKE_SCORE
        return utterance.start < (start + _SAME_WAKE_WORD if is_next else end - _LEAD_IN)

    def _is_heard_twice(self, result: Heard) -> bool:
        """Noise may open an utterance early, and the wake word then opens another."""
        last = self._last_heard
        return result.command == last.command and result.end - last.end < _QUICKEST_COMMAND

    def _spot_wake_words(self, attention: Attention) -> None:
        tape = self._tape
        while (start := self._next_window) + _WAKE_WINDOW <= tape.now:
            self._next_window += _HOP
            # The host is nearer than the table, so a voice that stands out gets more credit.
            before = tape.power(start - 1.5, start + 0.1)
            raised = tape.power(start + 0.2, start + 0.7) > _RISE * before + _FAINTEST_POWER
            if attention.wake_word and (raised or tape.speech(start, start + 0.8) > 0.15):
                new = Utterance(tape, "wake_word", start - 0.1, attention.question)
                new.wake_score = self._judge.wake_score(tape.samples(start, start + _WAKE_WINDOW))
                if new.wake_score > (_WAKE_SCORE_IF_RAISED if raised else _WAKE_SCORE):
                    self._woken(new)

    def _woken(self, new: Utterance) -> None:
        last = self._latest("wake_word")
        if last is None or new.start - last.start > _SAME_WAKE_WORD:
            self._utterances.append(new)
        elif new.wake_score > last.wake_score - 0.3:
            # Of two windows that fit about as well, the later holds less of the talk before.
            last.start, last.wake_score = new.start, new.wake_score
        if new.wake_score > _PLAIN_WAKE_SCORE:
            for other in self._utterances:
                if other.opening == "wake_word" and new.start - other.start > _SAME_WAKE_WORD:
                    other.next_begins = other.next_begins or new.start + 2 * _LEAD_IN
                elif (
                    other.opening != "wake_word" and abs(new.start - other.start) < _SAME_WAKE_WORD
                ):
                    other.is_over = True

    def _spot_onsets(self, attention: Attention) -> None:
        """Without a wake word, an utterance begins where a voice rises out of the background."""
        tape = self._tape
        while (time := self._searched_to) + _ONSET <= tape.now:
            self._searched_to += FRAME
            pressed = within(attention.button, time)
            span = attention.button if pressed else attention.answer_window
            if span is None or not within(span, time) or time < self._last_heard.end:
                continue
            if not (
                self._rises(time)
                or (pressed and time - span[0] < FRAME and tape.speech(time, time + _ONSET))
            ):
                continue
            opening: Opening = "button" if pressed else "answer"
            if current := self._latest(opening):
                if time - current.start < 0.6 or tape.power(
                    time, time + _ONSET
                ) < _RISE * tape.voice_power(current.start, time):
                    continue
                self._utterances.remove(current)  # That was someone far off; this is the host.
            start = max(time - _LEAD_IN, span[0] - _LEAD_IN * pressed)
            self._utterances.append(Utterance(tape, opening, start, attention.question))

    def _rises(self, time: float) -> bool:
        """The speech detector misses some short words, so a strong rise is enough by itself."""
        tape = self._tape
        threshold = _RISE * tape.power(time - 0.3, time) + _FAINTEST_POWER
        if tape.power(time, time + FRAME) < threshold:
            return False
        lasts = tape.time_above(time, time + _ONSET, threshold) > 3.5 * FRAME
        return (lasts and time > 0.3) or tape.speech(time, time + _ONSET) > 0

    def _latest(self, opening: Opening) -> Utterance | None:
        return next((each for each in reversed(self._utterances) if each.opening == opening), None)
