"""Finding where a command may begin in a stream that is never silent."""

from functools import partial
from time import process_time

from voice_host.audio.samples import Samples
from voice_host.audio.tape import FRAME_SECONDS, Tape
from voice_host.audio.voices import Voice, nearest_voice
from voice_host.child import give_back_memory
from voice_host.messages.breath import is_whole
from voice_host.messages.commands import Question
from voice_host.recognizers import tuning
from voice_host.recognizers.afterword import Afterword
from voice_host.recognizers.interface import (
    Attention,
    Excerpt,
    Heard,
    Interpreter,
    Opening,
    Report,
    Spotter,
    Verdict,
    Wake,
    within,
)
from voice_host.recognizers.utterance import Utterance


class CommandFinder:
    """A whole recogniser, made of one model's spotter and interpreter."""

    def __init__(self, spotter: Spotter, interpreter: Interpreter) -> None:
        self._spotter = spotter
        self._interpreter = interpreter
        self._has_worked = False
        self._names: tuple[str, ...] = ()
        self.reset()

    def reset(self) -> None:
        self._spotter.reset()
        self._tape = Tape()
        self._utterances: list[Utterance] = []
        self._afterword: Afterword | None = None
        self._searched_to = self._sampled_at = 0.0
        self._last_heard = Heard(float("-inf"), float("-inf"), None)

    def feed(self, samples: Samples, attention: Attention) -> Report:
        self._tape.add(samples)
        if attention.names != self._names:
            self._names = attention.names
            self._interpreter.seat(self._names)
        is_working = bool(self._utterances or self._afterword)
        if self._has_worked and not is_working:
            give_back_memory()  # Only now, when no command waits for it.
        self._has_worked = is_working
        self._spot_onsets(attention)
        followed = self._utterances
        heard = self._follow_utterances(attention) or self._follow_afterword(attention)
        if not heard:  # A command does not wait for the spotter, which can catch up later.
            for wake in self._spotter.wakes(self._tape, wanted=attention.wake_word):
                self._woken(wake, attention.question)
        is_woken = any(map(_is_plainly_woken, self._utterances))
        lost = None if heard or is_woken else self._lost_among(followed)
        return Report(list(map(self._with_voice, heard)), is_woken, lost, self._talk())

    def hear_whole(self, samples: Samples, question: Question | None) -> Verdict:
        self._has_worked = True
        excerpt = Excerpt(samples, "close_mic", question)
        first = self._interpreter.first_hearing(excerpt)
        return self._interpreter.second_hearing(excerpt, first) if first.close_call else first

    def voice_of(self, samples: Samples) -> Voice:
        return nearest_voice(samples)

    def missing_words(self, wake_word: str) -> list[str]:
        return self._interpreter.missing_words(wake_word)

    def processor_seconds(self) -> float:
        return process_time()

    def _with_voice(self, heard: Heard) -> Heard:
        """The speech detector may miss a one-word answer, but never a voice's whole command."""
        if heard.opening != "answer" and not self._tape.speech(heard.start, heard.end):
            return heard
        samples = self._tape.samples(heard.start, heard.end + tuning.LEAD_IN_SECONDS / 2)
        return heard._replace(voice=self.voice_of(samples))

    def _lost_among(self, utterances: list[Utterance]) -> Heard | None:
        ended = (each.unfinished for each in utterances if each.is_over)
        lost = next((it for it in ended if it and it.start > self._last_heard.end), None)
        return lost and self._with_voice(lost)

    def _talk(self) -> Voice | None:
        now = self._tape.now
        start = now - tuning.TALK_SAMPLE_SECONDS
        is_due = (
            now - self._sampled_at > tuning.BETWEEN_SAMPLES_SECONDS and start > self._last_heard.end
        )
        if self._utterances or not is_due or self._tape.speech(start, now) < 0.8 * (now - start):
            return None
        self._sampled_at = now
        return self.voice_of(self._tape.samples(start, now))

    def _follow_utterances(self, attention: Attention) -> list[Heard]:
        heard = []
        for utterance in sorted(self._utterances, key=lambda each: each.start):
            if utterance.is_over or self._was_heard(utterance):
                utterance.is_over = True
            elif (result := utterance.follow(attention)) and not self._is_heard_twice(result):
                heard.append(result)
                self._last_heard = result
                again = partial(self._utterance, result.opening, result.start, utterance.question)
                afterword = Afterword(self._tape, result, utterance.voice, again)
                self._afterword = afterword if is_whole(result.command) else None
        self._utterances = [each for each in self._utterances if not each.is_over]
        return heard

    def _follow_afterword(self, attention: Attention) -> list[Heard]:
        if self._afterword is None:
            return []
        if more := self._afterword.follow(attention):
            self._last_heard = more
        if self._afterword.is_over:
            self._afterword = None
        return [more] if more else []

    def _was_heard(self, utterance: Utterance) -> bool:
        """Whether it is only a part of the last command."""
        last = self._last_heard
        if _is_plainly_woken(utterance):
            is_same = last.opening == "wake_word" or last.command is not None
            return is_same and utterance.start < last.start + tuning.SAME_WAKE_WORD_SECONDS
        return utterance.start < last.end - tuning.LEAD_IN_SECONDS

    def _is_heard_twice(self, result: Heard) -> bool:
        """Noise may open an utterance early, and the wake word then opens another."""
        last = self._last_heard
        return (
            result.command == last.command
            and result.end - last.end < tuning.QUICKEST_COMMAND_SECONDS
        )

    def _woken(self, wake: Wake, question: Question | None) -> None:
        current = self._latest("wake_word")
        if current is None or wake.start - current.start > tuning.SAME_WAKE_WORD_SECONDS:
            self._open("wake_word", wake.start, question).wake_score = wake.score
        elif wake.score > current.wake_score - tuning.AS_GOOD_NATS:
            # Of two windows that fit about as well, the later holds less of the talk before.
            current.voice.start, current.wake_score = wake.start, wake.score
        if wake.score > tuning.PLAIN_WAKE_NATS:
            self._end_others(wake.start)

    def _end_others(self, start: float) -> None:
        if start > self._last_heard.start + tuning.SAME_WAKE_WORD_SECONDS:
            self._afterword = None
        for other in self._utterances:
            if other.opening != "wake_word":
                other.is_over |= abs(start - other.start) < tuning.SAME_WAKE_WORD_SECONDS
            elif start - other.start > tuning.SAME_WAKE_WORD_SECONDS:
                other.next_begins = other.next_begins or start + 2 * tuning.LEAD_IN_SECONDS

    def _spot_onsets(self, attention: Attention) -> None:
        """Without a wake word, an utterance begins where a voice rises out of the background."""
        while (time := self._searched_to) + tuning.ONSET_SECONDS <= self._tape.now:
            self._searched_to += FRAME_SECONDS
            if time < self._last_heard.end:
                continue
            start = time - tuning.LEAD_IN_SECONDS
            if attention.button and within(attention.button, time):
                is_just_pressed = time - attention.button[0] < FRAME_SECONDS
                if self._rises(time) or (is_just_pressed and self._is_speech(time)):
                    self._voice_rose("button", time, start, attention.question)
            elif attention.answer_window and within(attention.answer_window, time):
                start = max(start, attention.answer_window[0])
                if self._rises(time):
                    self._voice_rose("answer", time, start, attention.question)

    def _voice_rose(
        self, opening: Opening, time: float, start: float, question: Question | None
    ) -> None:
        if current := self._latest(opening):
            power = self._tape.power(time, time + tuning.ONSET_SECONDS)
            is_nearer = power >= tuning.RISE_RATIO * self._tape.voice_power(current.start, time)
            if time - current.start < tuning.QUICKEST_COMMAND_SECONDS or not is_nearer:
                return
            self._utterances.remove(current)  # That was someone far off; this is the host.
        self._open(opening, start, question)

    def _rises(self, time: float) -> bool:
        """The speech detector misses some short words, so a strong rise is enough by itself."""
        tape = self._tape
        threshold = (
            tuning.RISE_RATIO * tape.power(time - tuning.BEFORE_ONSET_SECONDS, time)
            + tuning.FAINTEST_POWER
        )
        if tape.power(time, time + FRAME_SECONDS) < threshold:
            return False
        lasts = (
            tape.time_above(time, time + tuning.ONSET_SECONDS, threshold)
            > tuning.LASTING_RISE_SECONDS
        )
        return (lasts and time > tuning.BEFORE_ONSET_SECONDS) or self._is_speech(time)

    def _is_speech(self, time: float) -> bool:
        return self._tape.speech(time, time + tuning.ONSET_SECONDS) > 0

    def _open(self, opening: Opening, start: float, question: Question | None) -> Utterance:
        self._utterances.append(self._utterance(opening, start, question))
        return self._utterances[-1]

    def _utterance(self, opening: Opening, start: float, question: Question | None) -> Utterance:
        return Utterance(self._tape, self._interpreter, opening, start, question)

    def _latest(self, opening: Opening) -> Utterance | None:
        return next((each for each in reversed(self._utterances) if each.opening == opening), None)


def _is_plainly_woken(utterance: Utterance) -> bool:
    return utterance.opening == "wake_word" and utterance.wake_score > tuning.PLAIN_WAKE_NATS
