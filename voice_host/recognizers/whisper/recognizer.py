"""Finding commands in a stream that is never silent: where each begins, and when it has ended."""

from dataclasses import dataclass
from pathlib import Path

from voice_host.audio.samples import Samples, silence, HEARING_RATE
from voice_host.audio.tape import FRAME, Tape
from voice_host.messages.commands import Question
from voice_host.recognizers.protocol import Attention, Heard, patience, within
from voice_host.recognizers.whisper.judge import Judge, Opening, Verdict

_HOP = 8 * FRAME
_WAKE_WINDOW = 38 * FRAME
_WAKE_SCORE = -3.2
_SAME_WAKE_WORD = 0.8
_LEAD_IN = 0.2
_LONGEST = {"wake_word": 6.0, "button": 5.5, "answer": 3.0}

# A pause is a fall below the speaker's own level, as a share of their power, lasting this long.
_PAUSES = ((0.01, 5 * FRAME), (0.04, 7 * FRAME), (0.12, 10 * FRAME))
_RISE = 4
_RETRY_IN_TALK = 0.8


@dataclass
class _Utterance:
    opening: Opening
    start: float
    question: Question | None
    wake_score: float = 0
    limit: float = float("inf")
    """Where the next command begins."""
    verdict: Verdict | None = None
    judged_to: float = 0
    pause: float | None = None
    """When the pause began that the verdict was reached in."""


class WhisperRecognizer:
    def __init__(self, tiny: Path, small: Path, language: str, wake_word: str) -> None:
        self._judge = Judge(tiny, small, language, wake_word)
        self._judge.verdict(silence(1, HEARING_RATE), "wake_word", None)  # The first call is slow.
        self.reset()

    def reset(self) -> None:
        self._tape = Tape()
        self._utterances: list[_Utterance] = []
        self._next_window = 0.0
        self._searched_to = 0.0
        self._heard_to = -1.0

    def feed(self, samples: Samples, attention: Attention) -> list[Heard]:
        self._tape.add(samples)
        self._spot_wake_words(attention)
        self._spot_onsets(attention)
        heard = []
        for utterance in sorted(self._utterances, key=lambda each: each.start):
            if utterance in self._utterances and (result := self._follow(utterance)):
                heard.append(result)
                self._heard_to = result.end
                self._utterances = [u for u in self._utterances if u.start > result.end - 0.6]
        return heard

    def _spot_wake_words(self, attention: Attention) -> None:
        while (start := self._next_window) + _WAKE_WINDOW <= self._tape.now:
            self._next_window += _HOP
            worth_a_try = (
                self._tape.speech(start, start + 0.8) > 0.15 and start > self._heard_to - 0.6
            )
            if attention.wake_word and worth_a_try:
                score = self._judge.wake_score(self._tape.samples(start, start + _WAKE_WINDOW))
                if score > _WAKE_SCORE:
                    self._woken(_Utterance("wake_word", start, attention.question, score))

    def _woken(self, new: _Utterance) -> None:
        last = next((u for u in reversed(self._utterances) if u.opening == "wake_word"), None)
        if last and new.start - last.start < _SAME_WAKE_WORD:
            # Of two windows that fit about as well, the later holds less of the talk before.
            if new.wake_score > last.wake_score - 0.3:
                last.start, last.wake_score = new.start, new.wake_score
            return
        self._utterances.append(new)

    def _spot_onsets(self, attention: Attention) -> None:
        """Without a wake word, an utterance begins where a voice rises out of the background."""
        tape = self._tape
        while (time := self._searched_to) + 6 * FRAME <= tape.now:
            self._searched_to += FRAME
            pressed = within(attention.button, time)
            span = attention.button if pressed else attention.answer_window
            if span is None or not within(span, time) or time < self._heard_to:
                continue
            before, after = tape.power(time - 0.3, time), tape.power(time, time + 3 * FRAME)
            rises = after > _RISE * before or (pressed and time - span[0] < FRAME)
            if not rises or not tape.speech(time, time + 6 * FRAME):
                continue
            opening: Opening = "button" if pressed else "answer"
            current = next((u for u in self._utterances if u.opening == opening), None)
            if current and after > 2 * _RISE * tape.voice_power(current.start, time):
                self._utterances.remove(current)  # That was someone far off; this is the host.
            elif current:
                continue
            start = max(time - _LEAD_IN, span[0] - _LEAD_IN * pressed)
            self._utterances.append(_Utterance(opening, start, attention.question))

    def _follow(self, utterance: _Utterance) -> Heard | None:
        now = self._tape.now
        if utterance.pause is not None and self._spoke_since(utterance, utterance.judged_to):
            utterance.pause = None
        if utterance.pause is None:
            previous = utterance.verdict
            pause = self._pause(utterance)
            if pause is not None:
                utterance.pause = pause
                self._hear(utterance)
            elif self._is_time_to_retry(utterance):
                earlier = utterance.judged_to
                self._hear(utterance)
                # With no pause to go by, a command has ended if more sound does not change it.
                if previous and previous.kind == "sure" and previous == utterance.verdict:
                    return self._conclude(utterance, earlier)

        verdict = utterance.verdict
        if (
            verdict
            and verdict.kind == "talk"
            and (utterance.opening != "answer" or self._is_over(utterance))
        ):
            self._utterances.remove(utterance)
        elif verdict and utterance.pause is not None and verdict.kind in ("sure", "doubtful"):
            if now - utterance.pause >= patience(verdict.command):
                return self._conclude(utterance, utterance.pause)
        elif now - utterance.start > _LONGEST[utterance.opening] or self._is_over(utterance, 2):
            self._utterances.remove(utterance)
        return None

    def _hear(self, utterance: _Utterance) -> None:
        utterance.judged_to = self._tape.now
        lead_in = 0.1 if utterance.opening == "wake_word" else 0
        sound = self._tape.samples(utterance.start - lead_in, utterance.judged_to)
        utterance.verdict = self._judge.verdict(sound, utterance.opening, utterance.question)

    def _conclude(self, utterance: _Utterance, end: float) -> Heard:
        self._utterances.remove(utterance)
        return Heard(utterance.start, end, utterance.verdict and utterance.verdict.command)

    def _is_over(self, utterance: _Utterance, pause: float = 0.5) -> bool:
        return utterance.pause is not None and self._tape.now - utterance.pause > pause

    def _is_time_to_retry(self, utterance: _Utterance) -> bool:
        now = self._tape.now
        due = max(utterance.start + 2.2, utterance.judged_to + _RETRY_IN_TALK)
        return utterance.opening != "answer" and now >= due

    def _pause(self, utterance: _Utterance) -> float | None:
        tape, now = self._tape, self._tape.now
        voice = self._voice(utterance)
        for share, seconds in _PAUSES:
            if (
                now - seconds > utterance.start + 0.3
                and tape.voice_power(now - seconds, now) < share * voice
            ):
                while (
                    now - seconds > utterance.start + 0.3
                    and tape.power(now - seconds - FRAME, now - seconds) < share * voice
                ):
                    seconds += FRAME
                return now - seconds
        return None

    def _spoke_since(self, utterance: _Utterance, time: float) -> bool:
        now = self._tape.now
        loudest = self._tape.voice_power(time, now) * min(1, (now - time) / (4 * FRAME))
        return loudest > 0.25 * self._voice(utterance)

    def _voice(self, utterance: _Utterance) -> float:
        return self._tape.voice_power(utterance.start, utterance.start + _WAKE_WINDOW)
