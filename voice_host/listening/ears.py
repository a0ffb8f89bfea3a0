"""The microphone's sound, less its echo, through the recogniser, on the game's clock."""

from collections.abc import Callable
from contextlib import suppress

import soxr

from voice_host.audio.meter import decayed_peak
from voice_host.audio.samples import HEARING_RATE, SPEAKING_RATE, Samples
from voice_host.audio.voiceprint import Voiceprint
from voice_host.audio.voices import Voice
from voice_host.child import CrashError
from voice_host.errors import Message, Notice
from voice_host.listening.close_mic import TABLE_TOO_NEAR, CloseMic
from voice_host.listening.echo.canceller import EchoCanceller
from voice_host.listening.host_only import NOT_RECOGNIZED, HostOnly
from voice_host.messages.signals import Signal, Spoken, Trouble
from voice_host.recognizers.interface import Attention, Recognizer, Span

STALE_SECONDS = 10.0
"""A command is still taken when it is this late."""
FALLING_BEHIND = Trouble(Notice("live.falling_behind"), "falling_behind")
_ZEROS_SECONDS = 3
_SAY_AGAIN_AFTER_SECONDS, _HURRY_SECONDS = 600, 180


class Ears:
    def __init__(
        self,
        recognizer: Recognizer,
        post: Callable[[Signal], None],
        host: Voiceprint | None = None,
        *,
        close_mic: bool = False,
    ) -> None:
        """With no `host`, every voice is obeyed and none is learnt."""
        self._recognizer = recognizer
        self._post = post
        self._host_only = host and HostOnly(recognizer, host, self._tell)
        self._hearer = self._host_only or recognizer
        self._close_mic = CloseMic(self._hearer, self._tell) if close_mic else None
        self._canceller = EchoCanceller()
        self._resampler = soxr.ResampleStream(SPEAKING_RATE, HEARING_RATE, 1)
        self._fed_seconds = self._zero_seconds = self._captured = 0.0
        self._said_too_near = self._hurried_until = float("-inf")
        self._warned_of_zeros = False
        self.attention = Attention()
        self.quiet_since = float("-inf")
        """When the assistant's own speech ended, or will."""
        self.level = 0.0
        self.woken = False

    def hear(self, samples: Samples, captured: float, played: Samples | None = None) -> None:
        """`captured` is the game's time at the last sample; `played` went out since the last."""
        if played is not None:
            samples = self._canceller.clean(samples, self._resampler.resample_chunk(played))
            captured -= self._canceller.held_back_seconds
        self._captured = captured
        self._fed_seconds += len(samples) / HEARING_RATE
        try:
            self._recognize(samples, offset=captured - self._fed_seconds)
        except CrashError:
            self._start_afresh()
            self._post(Trouble(Notice("live.recognizer_restarted")))

    def hurry(self) -> None:
        """For a while, since the computer may only have been busy with something else."""
        if self._captured > self._hurried_until + _SAY_AGAIN_AFTER_SECONDS:
            self._post(Trouble(Notice("live.stepped_down")))
        self._hurried_until = self._captured + _HURRY_SECONDS

    def take_learnt(self) -> list[Voice]:
        return self._host_only.take_learnt() if self._host_only else []

    def forget_host(self) -> None:
        if self._host_only:
            self._host_only.voiceprint = Voiceprint()

    def forget(self) -> None:
        self._start_afresh()
        with suppress(CrashError):
            self._recognizer.reset()

    def meter(self, samples: Samples) -> None:
        self.level = decayed_peak(self.level, samples)
        seconds = len(samples) / HEARING_RATE
        self._zero_seconds = 0 if samples.any() else self._zero_seconds + seconds
        if self._zero_seconds >= _ZEROS_SECONDS and not self._warned_of_zeros:
            self._warned_of_zeros = True  # A headset with a noise gate would repeat it all game.
            self._post(Trouble(Notice("live.only_zeros")))

    def _recognize(self, samples: Samples, offset: float) -> None:
        """The recogniser's time, plus `offset`, is the game's."""

        def shifted(span: Span | None) -> Span | None:
            return (span[0] - offset, span[1] - offset) if span else None

        attention = self.attention
        attention = attention._replace(
            answer_window=shifted(attention.answer_window),
            button=shifted(attention.button),
            is_hurried=self._captured < self._hurried_until,
        )
        if self._close_mic:
            self._close_mic.quiet_since = self.quiet_since - offset
        report = (self._close_mic or self._hearer).feed(samples, attention)
        self.woken = report.woken
        for heard in report.heard:
            self._post(Spoken(heard.command, heard.start + offset, heard.end + offset))

    def _start_afresh(self) -> None:
        self._fed_seconds, self.woken = 0.0, False
        if self._close_mic:
            self._close_mic.forget_sound()

    def _tell(self, message: Message) -> None:
        is_due = self._captured - self._said_too_near > _SAY_AGAIN_AFTER_SECONDS
        if message.key == TABLE_TOO_NEAR and is_due:
            self._said_too_near = self._captured
            self._post(Trouble(message, "close_mic_off"))
        elif message.key == NOT_RECOGNIZED:
            self._post(Trouble(message, "not_recognized"))
        else:
            self._post(Trouble(message))
