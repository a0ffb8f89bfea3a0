"""One stretch of speech that may be a command: when to hear it, and when it has ended."""

from dataclasses import dataclass

from voice_host.audio.pitch import pitch
from voice_host.audio.samples import Samples
from voice_host.audio.tape import Tape
from voice_host.audio.voices import nearest_voice
from voice_host.messages.breath import Saying, is_mended
from voice_host.messages.commands import Question
from voice_host.recognizers import tuning
from voice_host.recognizers.interface import (
    Attention,
    Circumstances,
    Excerpt,
    Heard,
    Interpreter,
    Opening,
    Verdict,
)
from voice_host.recognizers.pauses import (
    Talker,
    closing_pause_seconds,
    may_begin_another,
    may_grow,
)


@dataclass
class _Pause:
    began: float
    comma_seconds: float
    is_heard: bool = False
    is_settled: bool = False
    """Nothing more is to be learnt by hearing again."""


class Utterance:
    def __init__(
        self,
        tape: Tape,
        interpreter: Interpreter,
        opening: Opening,
        start: float,
        question: Question | None,
    ) -> None:
        self.opening = opening
        self.voice = Talker(tape, start, is_brief=opening == "answer")
        self.wake_score = 0.0
        self.next_begins: float | None = None
        """Set when the wake word is plainly heard again."""
        self.is_over = False
        self.unfinished: Heard | None = None
        """Set if it begins with the wake word, and is short enough to have been a command."""
        self._is_hurried = False
        self._tape = tape
        self._interpreter = interpreter
        self.question = question
        self._verdict = Verdict("unfinished")
        self._retracted: Verdict | None = None
        self._heard_to = 0.0
        self._pause: _Pause | None = None
        self._before_more_talk: Heard | None = None
        self._lost: Heard | None = None
        """Set once the host has surely spoken to the assistant, in words that were not made out."""

    @property
    def start(self) -> float:
        return self.voice.start

    def follow(self, attention: Attention) -> Heard | None:
        """Call as the sound comes in, until `is_over`."""
        self._is_hurried = attention.is_hurried
        if self.next_begins is not None:
            heard = self._up_to_the_next(self.next_begins)
        else:
            self._follow_the_voice()
            heard = self._in_pause(self._pause) if self._pause else self._in_talk()
        self.is_over |= heard is not None
        return heard or (self._lost if self.is_over and self.next_begins is None else None)

    def _follow_the_voice(self) -> None:
        if self._pause and self.voice.spoke_since(self._pause.began):
            self._keep_whole_command(self._pause)
            self._pause = None
        if self._pause is None and (began := self.voice.pause()) is not None:
            self._pause = _Pause(began, self.voice.comma_seconds(began))

    def _keep_whole_command(self, pause: _Pause) -> None:
        """A whole command followed by a pause stands, unless what follows completes another."""
        if pause.is_heard and self.opening != "answer":
            command = self._verdict.command if self._verdict.kind == "sure" else None
            is_whole = command is not None and not may_grow(command)
            self._before_more_talk = self._heard(pause.began) if is_whole else None

    def _in_pause(self, pause: _Pause) -> Heard | None:
        quiet = self._tape.now - pause.began
        if not pause.is_heard:
            is_resuming = quiet < tuning.SOFT_START_SECONDS and self.voice.may_be_resuming
            if (quiet < tuning.SETTLED_SECONDS or is_resuming) and self._may_go_on_unnoticed(pause):
                return None
            self._hear_early(pause)
        if not pause.is_settled:
            self._settle(pause, quiet)
        return self._conclude(pause, quiet)

    def _hear_early(self, pause: _Pause) -> None:
        """So that the hearing is done by the time the pause is certain."""
        if not (self._verdict.kind == "sure" and self._heard_to > pause.began):
            self._hear(self._end_of_own_words(pause))
        pause.is_heard = True
        pause.is_settled = self._verdict.kind == "sure"
        self._note_if_lost(pause)

    def _settle(self, pause: _Pause, quiet: float) -> None:
        """A command's first scores still hold. A one-word answer may hang on its soft ending."""
        scores_hold = bool(self._verdict.close_call) and self.opening != "answer"
        if quiet < (tuning.SECOND_HEARING_SECONDS if scores_hold else tuning.SETTLED_SECONDS):
            return
        end = self._end_of_own_words(pause)
        if not scores_hold and self._heard_to < min(end, pause.began + tuning.SETTLED_SECONDS):
            self._hear(end)
        self._settle_close_call(end)
        pause.is_settled = True
        self._note_if_lost(pause)

    def _end_of_own_words(self, pause: _Pause) -> float:
        """While the host hesitates, a player may say a number."""
        other = self.voice.softer_voice_after(pause.began) if self.opening != "answer" else None
        return other or self._tape.now

    def _note_if_lost(self, pause: _Pause) -> None:
        """Heard again with more of the table's talk, it may no longer seem meant for anyone."""
        if self._verdict.kind == "garbled":
            self._lost = self._heard(pause.began)
        elif self._verdict.kind == "unfinished" and self.opening == "wake_word":
            is_short = pause.began - self.start < tuning.LONG_SECONDS
            is_for_us = is_short and self.wake_score > tuning.FAIR_WAKE_NATS
            self.unfinished = self._heard(pause.began) if is_for_us else None

    def _conclude(self, pause: _Pause, quiet: float) -> Heard | None:
        kind = self._verdict.kind
        if kind == "talk" and self.opening == "wake_word":
            self.is_over = True
            return self._before_more_talk
        if not pause.is_settled:
            return None
        if kind != "sure" and self._before_more_talk:
            return self._before_more_talk
        if kind in ("sure", "doubtful", "garbled", "retracted"):
            wait = max(closing_pause_seconds(self._verdict.command), pause.comma_seconds)
            if self._may_be_cut_short(pause):
                wait = tuning.WAIT_IF_MORE_MAY_COME_SECONDS
            to_be_sure = (
                tuning.FIRST_SYLLABLE_SECONDS
                if self.voice.is_over_talk
                else tuning.SOFT_WORD_SECONDS
            )
            if quiet < wait + to_be_sure * self.voice.may_be_resuming:
                return None
            self._check_that_nothing_was_added(pause)
            return self._heard(pause.began)
        self.is_over = kind == "talk" or quiet > tuning.LONGEST_HESITATION_SECONDS
        return None

    def _may_be_cut_short(self, pause: _Pause) -> bool:
        is_beginning = self.opening == "wake_word" and may_begin_another(self._verdict.command)
        return is_beginning and self.voice.may_be_masked(pause.began)

    def _check_that_nothing_was_added(self, pause: _Pause) -> None:
        """The last words may have passed for a pause, and a command cut short is wrong."""
        command = self._verdict.command
        is_open = command is not None and (may_grow(command) or self._may_be_cut_short(pause))
        if is_open and self.voice.may_have_spoken_since(self._heard_to):
            self._hear(self._tape.now)
            if self._verdict.kind == "retracted" or _leading(self._verdict) not in (command, None):
                command = None
            self._verdict = Verdict("sure" if command else "doubtful", command)

    def _in_talk(self) -> Heard | None:
        """With no pause to go by, a command has ended once more sound does not change it."""
        now, is_answer = self._tape.now, self.opening == "answer"
        if now - self.start > (
            tuning.LONGEST_ANSWER_SECONDS if is_answer else tuning.LONGEST_COMMAND_SECONDS
        ):
            self.is_over = True
            return self._before_more_talk
        is_over_talk = self.voice.is_over_talk
        first_try = (
            tuning.FIRST_TRY_IN_TALK_SECONDS if is_over_talk else tuning.FIRST_TRY_IN_QUIET_SECONDS
        )
        retry = tuning.RETRY_SECONDS * (1 + self._is_hurried)
        if is_answer or now < max(self.start + first_try, self._heard_to + retry):
            return None
        earlier, end = self._verdict, self._heard_to
        self._hear(now)
        if end:
            self._settle_close_call(now)
        if self._verdict.kind == "sure":
            return self._heard(end) if self._verdict.command == _leading(earlier) else None
        self.is_over = self._verdict.kind == "talk"
        return self._before_more_talk

    def _up_to_the_next(self, end: float) -> Heard | None:
        self.is_over = True
        if self._before_more_talk:
            return self._before_more_talk
        self._hear(end)
        self._settle_close_call(end)
        return self._heard(end) if self._verdict.kind == "sure" else None

    def _hear(self, end: float) -> None:
        self._heard_to = end
        # The detector misses some short words. But given a clatter, any model imagines one.
        if self._tape.speech(self.start, end) or pitch(self._tape.samples(self.start, end)):
            self._take(self._interpreter.first_hearing(self._excerpt(end)))
        else:
            self._take(Verdict("talk"))

    def _settle_close_call(self, end: float) -> None:
        if self._verdict.close_call is not None and not self._is_hurried:
            self._heard_to = end
            self._take(self._interpreter.second_hearing(self._excerpt(end), self._verdict))

    def _take(self, verdict: Verdict) -> None:
        """What was taken back stays so, until the words that mend it are made out."""
        if self._retracted and not is_mended(_leading(verdict)):
            verdict = self._retracted
        self._verdict = verdict
        if verdict.kind == "retracted":
            self._retracted = verdict
            self._before_more_talk, self._lost = None, self._heard(self._heard_to)

    def _excerpt(self, end: float) -> Excerpt:
        samples = self._tape.samples(self.start, end)
        # The level before it does not show a player who was only drawing breath.
        is_talked_over = self.opening == "wake_word" and nearest_voice(samples).is_talked_over
        circumstances = Circumstances(
            stands_out=self.voice.stands_out,
            rises_over_talk=is_talked_over or self.voice.rises_over_talk,
            is_talked_over=is_talked_over,
            has_paused=self._pause is not None,
            spotter_nats=self.wake_score,
            is_long=end - self.start > tuning.LONG_SECONDS,
            is_hurried=self._is_hurried,
        )
        return Excerpt(samples, self.opening, self.question, circumstances, self._cut_off())

    def _cut_off(self) -> Samples | None:
        if self.opening == "wake_word" and self.voice.was_already_speaking:
            return self._tape.samples(self.start - tuning.CUT_OFF_SECONDS, self.start)
        return None

    def _heard(self, end: float) -> Heard:
        return Heard(self.start, end, self._verdict.command, self.opening)

    def _may_go_on_unnoticed(self, pause: _Pause) -> bool:
        """A host pauses after the wake word, and a soft syllable hides under the table's talk."""
        is_short = self.voice.seconds_spoken(pause.began) < tuning.WAKE_WORD_ALONE_SECONDS
        return self.opening == "wake_word" and (is_short or self.voice.may_be_masked(pause.began))


def _leading(verdict: Verdict) -> Saying | None:
    scores = verdict.close_call
    return max(scores, key=scores.__getitem__) if scores else verdict.command
