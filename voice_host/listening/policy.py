"""What to listen for, and what not to believe: the laptop hears its own voice.

The echo is subtracted first, but a speaker that distorts leaves some. So the assistant never says
the wake word; nothing without the wake word counts while it speaks; and a number that it was
saying at the time is asked for again.
"""

from collections.abc import Callable
from typing import Protocol

from voice_host.audio.voices import Voice
from voice_host.listening.ears import Ears
from voice_host.messages.breath import Saying, commands_in, in_doubt, is_whole, with_commands
from voice_host.messages.commands import Question
from voice_host.messages.signals import Spoken
from voice_host.messages.view import Meter
from voice_host.recognizers.interface import Attention, Span

_ECHO_SECONDS = 0.1
_LEAD_IN_SECONDS = 0.3
_OPEN_AFTER_A_PRESS_SECONDS = 5
_LONGEST_HOLD_SECONDS = 30
_PATIENCE_SECONDS = 1.5


class OwnVoice(Protocol):
    @property
    def quiet_since(self) -> float: ...

    def numbers_said(self, start: float, end: float) -> set[int]: ...


class Listener:
    """All that the loop knows of the microphone."""

    def __init__(
        self, ears: Callable[[], Ears | None], own_voice: OwnVoice, *, wake_word: bool
    ) -> None:
        """Ears may come later, and be replaced. They never go."""
        self._current_ears = ears
        self._own_voice = own_voice
        self._wake_word = wake_word
        self._button: Span | None = None
        self._held = False
        self._late: tuple[Saying | None, float] | None = None
        """The last command, and when it was taken, if the host had to wait for that."""

    @property
    def _ears(self) -> Ears | None:
        return self._current_ears()

    def press(self, now: float, *, held: bool | None) -> None:
        start = self._button[0] if self._button and self._is_pressed(now) else now
        self._held = bool(held)
        seconds = {None: _OPEN_AFTER_A_PRESS_SECONDS, True: _LONGEST_HOLD_SECONDS, False: 0}[held]
        self._button = start, now + seconds

    def meter(self, now: float) -> Meter:
        if self._ears is None:
            return Meter(None, self._is_pressed(now))
        return Meter(self._ears.level, self._is_pressed(now), self._ears.woken)

    def expect(
        self, question: Question | None, answer_window: Span | None, names: tuple[str, ...]
    ) -> None:
        quiet = self._own_voice.quiet_since + _ECHO_SECONDS

        def after_own_voice(span: Span | None) -> Span | None:
            return (max(span[0], quiet), span[1]) if span else None

        if self._ears:
            self._ears.quiet_since = self._own_voice.quiet_since
            self._ears.attention = Attention(
                question,
                after_own_voice(answer_window),
                after_own_voice(self._button),
                self._wake_word,
                names,
            )

    def take_learnt(self) -> list[Voice]:
        return self._ears.take_learnt() if self._ears else []

    def forget_host(self) -> None:
        if self._ears:
            self._ears.forget_host()

    def is_said_again(self, spoken: Spoken, now: float) -> bool:
        """A host who gets no answer repeats the command, and means it once."""
        if self._late and spoken.command == self._late[0] and spoken.start < self._late[1]:
            return True
        self._late = (spoken.command, now) if now - spoken.end > _PATIENCE_SECONDS else None
        return False

    def believed(self, spoken: Spoken) -> Saying | None:
        """What was said, less any number that may have come out of our own speaker."""
        if is_whole(spoken.command) and not self._held:
            self._button = None  # One press, one breath.
        ours = self._own_voice.numbers_said(spoken.start + _LEAD_IN_SECONDS, spoken.end)
        commands = commands_in(spoken.command)
        trusted = (in_doubt(each) if each and each.numbers & ours else each for each in commands)
        return spoken.command and with_commands(spoken.command, tuple(trusted))

    def _is_pressed(self, now: float) -> bool:
        return self._button is not None and now < self._button[1]
