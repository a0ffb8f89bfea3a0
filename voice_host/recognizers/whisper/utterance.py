"""One stretch of speech that may be a command: when to judge it, and when it has ended.

A table is never silent, so a pause is a fall below the speaker's own level.
"""

from voice_host.audio.pitch import pitch
from voice_host.audio.tape import FRAME, Tape
from voice_host.messages.commands import Question
from voice_host.recognizers.protocol import SHORTEST_PATIENCE, Heard, patience
from voice_host.recognizers.whisper.judge import Judge
from voice_host.recognizers.whisper.verdicts import Opening, Verdict

# A share of the speaker's power, and how long the sound must stay below it to be a pause.
_PAUSES = ((0.001, 5 * FRAME), (0.01, 6 * FRAME), (0.04, 8 * FRAME), (0.12, 10 * FRAME))
_PAUSE_OR_SOFT_SYLLABLE = 16 * FRAME
_SPEAKING = 0.25
_SETTLED = 0.5  # By now even a soft ending, such as the «ть» of «пять», has been said.
_WAKE_WORD_ALONE = 0.97
_FIRST_TRY_IN_TALK, _FIRST_TRY_IN_QUIET, _RETRY = 2.5, 3.8, 0.8
_LONGEST = {"wake_word": 6.0, "button": 5.5, "answer": 3.0}
_LONGEST_HESITATION = 2.0


class Utterance:
    def __init__(
        self, tape: Tape, opening: Opening, start: float, question: Question | None
    ) -> None:
        self.opening = opening
        self.start = start
        self.wake_score = 0.0
        self.next_begins: float | None = None
        """Set when the wake word is plainly heard again."""
        self.is_over = False
        self._tape = tape
        self._question = question
        self._verdict: Verdict | None = None
        self._judged_to = 0.0
        self._pause: float | None = None
        self._hearings_in_pause = 0
        self._before_more_talk: Heard | None = None

    @property
    def voice(self) -> float:
        return self._tape.voice_power(self.start, self.start + 1.2)

    @property
    def _room(self) -> float:
        return self._tape.voice_power(self.start - 2, self.start)

    def follow(self, judge: Judge) -> Heard | None:
        """Call as the sound comes in, until `is_over`."""
        now = self._tape.now
        if self.next_begins is not None:
            return self._up_to_the_next(judge, self.next_begins)
        if self._pause is not None and self._spoke_since(self._pause):
            self._end_pause(self._pause)
        if self._pause is None:
            self._pause = self._find_pause()
        heard = self._in_talk(judge) if self._pause is None else self._in_pause(judge, self._pause)
        too_long = self._pause is None and now - self.start > _LONGEST[self.opening]
        self.is_over |= bool(heard) or too_long
        return heard

    def _in_pause(self, judge: Judge, began: float) -> Heard | None:
        quiet = self._tape.now - began
        if not self._hearings_in_pause:
            # The first hearing starts early, so that it is done by the time the pause is certain.
            if quiet < _SETTLED and self._may_be_wake_word_alone(began):
                return None
            if not (self._is("sure") and self._judged_to > began + 0.1):
                self._hear(judge, closely=quiet >= _SETTLED)
            self._hearings_in_pause = 1 + (quiet >= _SETTLED)
        elif self._hearings_in_pause == 1 and quiet >= _SETTLED and not self._is("sure"):
            self._hear_again(judge)
            self._hearings_in_pause = 2

        if self._before_more_talk and not self._is("sure"):
            return self._before_more_talk
        final = self._hearings_in_pause == 2
        if self._verdict and (self._is("sure") or (final and self._is("doubtful"))):
            command = self._verdict.command
            return Heard(self.start, began, command) if quiet >= patience(command) else None
        is_talk = self._is("talk") and (final or self.opening == "wake_word")
        self.is_over = is_talk or quiet > _LONGEST_HESITATION
        return None

    def _up_to_the_next(self, judge: Judge, end: float) -> Heard | None:
        self.is_over = True
        if self._before_more_talk:
            return self._before_more_talk
        verdict = judge.verdict(
            self._tape.samples(self.start, end), self.opening, self._question, closely=True
        )
        return Heard(self.start, end, verdict.command) if verdict.kind == "sure" else None

    def _in_talk(self, judge: Judge) -> Heard | None:
        """With no pause to go by, a command has ended once more sound does not change it."""
        no_pause_in_sight = self._room > _PAUSES[-1][0] * self.voice
        first_try = _FIRST_TRY_IN_TALK if no_pause_in_sight else _FIRST_TRY_IN_QUIET
        due = max(self.start + first_try, self._judged_to + _RETRY)
        if self.opening == "answer" or self._tape.now < due:
            return None
        earlier, end = self._verdict, self._judged_to
        self._hear(judge, closely=earlier is not None)
        if self._verdict and self._verdict == earlier and self._is("sure"):
            return Heard(self.start, end, self._verdict.command)
        self.is_over = self._is("talk")
        return None if self._is("sure") else self._before_more_talk

    def _hear(self, judge: Judge, *, closely: bool) -> None:
        self._judged_to = self._tape.now
        sound = self._tape.samples(self.start, self._judged_to)
        if self._tape.speech(self.start, self._judged_to) or pitch(sound):
            self._verdict = judge.verdict(sound, self.opening, self._question, closely=closely)
        else:
            self._verdict = Verdict("talk")  # Given a clatter, Whisper would imagine a word.

    def _hear_again(self, judge: Judge) -> None:
        """A command's first scores still hold. A one-word answer may hang on its soft ending."""
        if self.opening != "answer" and self._verdict and (first := self._verdict.close_call):
            self._judged_to = self._tape.now
            sound = self._tape.samples(self.start, self._judged_to)
            self._verdict = judge.second_opinion(sound, self.opening, self._question, first)
        else:
            self._hear(judge, closely=True)

    def _end_pause(self, began: float) -> None:
        """A whole command followed by a pause stands, whoever speaks next."""
        command = self._verdict.command if self._verdict and self._is("sure") else None
        if self._hearings_in_pause and self.opening != "answer":
            whole = command and patience(command) == SHORTEST_PATIENCE
            self._before_more_talk = Heard(self.start, began, command) if whole else None
        self._pause, self._hearings_in_pause = None, 0

    def _is(self, kind: str) -> bool:
        return self._verdict is not None and self._verdict.kind == kind

    def _find_pause(self) -> float | None:
        tape, voice, earliest = self._tape, self.voice, self.start + 0.3
        room = self._room + _PAUSES[0][0] * voice / 5
        for share, seconds in _PAUSES:
            # Far above the room's own noise, this may still be the speaker, so it must last longer.
            began = tape.now - (seconds if 10 * room > share * voice else _PAUSE_OR_SOFT_SYLLABLE)
            if began > earliest and tape.voice_power(began, tape.now) < share * voice:
                while began > earliest and tape.power(began - FRAME, began) < share * voice:
                    began -= FRAME
                return None if self._spoke_since(began) else began
        return None

    def _spoke_since(self, time: float) -> bool:
        return self._tape.time_above(time, self._tape.now, _SPEAKING * self.voice) > 2.5 * FRAME

    def _may_be_wake_word_alone(self, pause: float) -> bool:
        spoken = self._tape.time_above(self.start + 0.15, pause, 0.003 * self.voice)
        return self.opening == "wake_word" and spoken < _WAKE_WORD_ALONE
