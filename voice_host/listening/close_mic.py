"""A headset or a lapel microphone: only the host is heard, and needs no wake word."""

from voice_host.audio.pitch import pitch
from voice_host.audio.samples import Samples
from voice_host.audio.tape import Tape
from voice_host.errors import Notice, Tell
from voice_host.listening.host_level import MOMENT_SECONDS, HostLevel
from voice_host.listening.stretches import Stretch, Stretches
from voice_host.messages.breath import Saying, commands_in
from voice_host.messages.commands import BareSeat, Count, No, Question, Yes
from voice_host.recognizers.interface import Attention, Heard, Hearer, Report, Verdict
from voice_host.recognizers.pauses import closing_pause_seconds

TABLE_TOO_NEAR = "hearing.table_too_near"
_HEARING_PAUSE_SECONDS, _CLOSING_PAUSE_SECONDS = 0.28, 0.5
"""The second is longer than a comma: «Спасибо, садитесь» is a remark."""
_PAUSE_IF_NO_COMMAND_SECONDS = 0.8
"""Or a slow «игрок номер три, второй фол» would be a foul for seat two."""
_LONGEST_COMMAND_SECONDS = 6
_WAKE_WORD_SECONDS = 1.0
_OVERLAP_SECONDS = 0.4


class CloseMic:
    """Wraps a recogniser, and is used like one."""

    def __init__(self, recognizer: Hearer, tell: Tell) -> None:
        self._recognizer = recognizer
        self._tell = tell
        self._level = HostLevel()
        self.forget_sound()

    def forget_sound(self) -> None:
        """The host's level is kept."""
        self.quiet_since = float("-inf")
        """When the assistant's own speech ended, or will."""
        self._tape = Tape(detects_speech=False)
        self._stretches = Stretches(self._tape)
        self._measured_to = 0.0
        self._heard_to = float("-inf")

    def feed(self, samples: Samples, attention: Attention) -> Report:
        self._tape.add(samples)
        report = self._recognizer.feed(samples, attention)
        heard = [each for each in report.heard if self._take(each)]
        self._measure_the_table()
        self._stretches.follow(self._level.power, self.quiet_since)
        if self._stretches.current and (bare := self._bare(self._stretches.current, attention)):
            self._heard_to = bare.end
            heard.append(bare)
        return Report(heard, report.woken)

    def _take(self, heard: Heard) -> bool:
        """Whether the recogniser's own find is the host's, and new. It may show their level."""
        tape = self._tape
        first_word = tape.voice_power(heard.start, min(heard.end, heard.start + _WAKE_WORD_SECONDS))
        is_hosts = heard.opening == "button" or self._level.may_be_host(first_word)
        if heard.command and heard.opening != "answer":
            self._learn_from(heard, is_hosts=is_hosts)
        if not is_hosts or heard.end < self._heard_to + _OVERLAP_SECONDS:
            return False
        self._heard_to = heard.end
        return True

    def _learn_from(self, heard: Heard, *, is_hosts: bool) -> None:
        power = self._tape.voice_power(heard.start, heard.end)
        hertz = pitch(self._tape.samples(heard.start, heard.end))
        if not is_hosts:
            self._level.note_faint_command(power, hertz)
            self._tell(Notice("hearing.from_afar"))
            return
        if self._level.power is None:
            self._tell(Notice("hearing.level_known"))
        self._level.learn(power, hertz, afresh=heard.opening == "button")

    def _measure_the_table(self) -> None:
        was_too_near = self._level.is_table_too_near
        while (start := self._measured_to) + MOMENT_SECONDS <= self._tape.now:
            self._measured_to += MOMENT_SECONDS
            if start > self.quiet_since:
                self._level.note_moment(self._tape.voice_power(start, self._measured_to))
        if self._level.is_table_too_near != was_too_near:
            self._tell(Notice("hearing.table_far_again" if was_too_near else TABLE_TOO_NEAR))

    def _bare(self, stretch: Stretch, attention: Attention) -> Heard | None:
        """The command that the whole stretch is, once it has ended."""
        quiet = self._tape.now - stretch.end
        if quiet < _HEARING_PAUSE_SECONDS:
            return None
        if stretch.verdict is None:
            stretch.verdict = self._verdict(stretch, attention)
        command = stretch.verdict.command
        if quiet < self._closing_pause_seconds(stretch, command):
            return None
        self._stretches.current = None
        if command and self._is_new(stretch) and _needs_no_wake_word(command, attention.question):
            return Heard(stretch.start, stretch.end, command, "close_mic")
        return None

    def _closing_pause_seconds(self, stretch: Stretch, command: Saying | None) -> float:
        if command:
            return max(closing_pause_seconds(command), _CLOSING_PAUSE_SECONDS)
        may_go_on = self._is_new(stretch) and not stretch.holds_own_voice
        return _PAUSE_IF_NO_COMMAND_SECONDS if may_go_on else _CLOSING_PAUSE_SECONDS

    def _verdict(self, stretch: Stretch, attention: Attention) -> Verdict:
        is_worth_hearing = (
            attention.wake_word
            and self._is_new(stretch)
            and not (stretch.holds_own_voice or self._level.is_table_too_near)
            and stretch.end - stretch.start < _LONGEST_COMMAND_SECONDS
            and self._level.is_surely_host(self._tape.voice_power(stretch.start, stretch.end))
        )
        if not is_worth_hearing:
            return Verdict("talk")
        sound = self._tape.samples(stretch.start, self._tape.now)
        return self._recognizer.hear_whole(sound, attention.question)

    def _is_new(self, stretch: Stretch) -> bool:
        return stretch.start > self._heard_to - _OVERLAP_SECONDS


def _needs_no_wake_word(command: Saying, question: Question | None) -> bool:
    """A host says bare numbers, «да» and «нет» all game, so they count only when asked for."""
    first = commands_in(command)[0]
    is_bare_count = isinstance(first, Count) and first.seat is None
    is_only_an_answer = is_bare_count or isinstance(first, BareSeat | Yes | No)
    return first is not None and (question in first.answers or not is_only_an_answer)
