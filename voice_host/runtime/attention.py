"""What to listen for, and what not to believe: the laptop hears its own voice."""

from dataclasses import replace

from voice_host.conductor.conductor import Conductor
from voice_host.messages.commands import NEEDS_SEAT, Command
from voice_host.messages.signals import Spoken
from voice_host.recognizers.protocol import Attention, Span
from voice_host.runtime.narration import Narration

_ECHO = 0.1
_AFTER_A_PRESS = 5
_LONGEST_HOLD = 30


class Listening:
    def __init__(self, narration: Narration, *, wake_word: bool) -> None:
        self._narration = narration
        self._wake_word = wake_word
        self._button: Span | None = None
        self._held = False

    def press(self, now: float, *, held: bool | None) -> None:
        start = self._button[0] if self._button and self.is_pressed(now) else now
        self._held = bool(held)
        self._button = start, now + {None: _AFTER_A_PRESS, True: _LONGEST_HOLD, False: 0}[held]

    def is_pressed(self, now: float) -> bool:
        return self._button is not None and now < self._button[1]

    def attention(self, conductor: Conductor) -> Attention:
        quiet = self._narration.quiet_since + _ECHO

        def after_own_voice(span: Span | None) -> Span | None:
            return (max(span[0], quiet), span[1]) if span else None

        window = conductor.window
        answers = (window.opens, window.closes) if window else None
        return Attention(
            conductor.question,
            after_own_voice(answers),
            after_own_voice(self._button),
            self._wake_word,
        )

    def believed(self, spoken: Spoken) -> Command | None:
        """The command, less any number that may have come out of our own speaker."""
        command = spoken.command
        if command and not command.lacks_seat and not self._held:
            self._button = None  # One press, one command.
        if command and command.numbers & self._narration.numbers_said(
            spoken.start + 0.3, spoken.end
        ):
            return replace(command, seat=None) if command.name in NEEDS_SEAT else None
        return command
