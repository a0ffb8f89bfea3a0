"""The host's keys, and the line being typed."""

from voice_host import timing
from voice_host.conductor import pad
from voice_host.messages.signals import PadKey, PauseKey, Quit, Signal, Typed
from voice_host.phrases.echo import Echo
from voice_host.phrases.language import phrase_file
from voice_host.phrases.parser import Parser

_LONGEST_LINE_CHARACTERS = 200


class LineEditor:
    def __init__(self, parser: Parser) -> None:
        self._parse = parser.parse
        self._echo = Echo(parser)
        layout = phrase_file(parser.words.language, "terminal")["wrong_layout"]
        self._from_wrong_layout = str.maketrans(layout["typed"], layout["meant"])
        self._line = self._shown = ""
        self._is_secret = self._is_from_the_night = False
        self._changed = 0.0

    def visible(self, *, at_night: bool) -> str | None:
        """None in secret entry, which a line typed at night stays in even when morning comes."""
        self._is_from_the_night |= at_night and bool(self._line)
        if self._is_from_the_night and not self._is_secret and pad.is_from_the_pad(self._line):
            return ""
        return None if self._is_secret or self._is_from_the_night else self._shown

    def press(self, key: str, *, at_night: bool = False) -> Signal | None:
        """`key` is a character, or a name as prompt_toolkit gives it."""
        is_stale = pad.is_forgotten(timing.now() - self._changed, key)
        if (at_night or self._is_from_the_night) and is_stale and pad.is_from_the_pad(self._line):
            self._set_line("")
        signal = self._edit(key, at_night=at_night or self._is_from_the_night)
        self._is_from_the_night |= at_night and bool(self._line)
        return signal

    def _edit(self, key: str, *, at_night: bool) -> Signal | None:
        if key == "escape" or (key == " " and not self._line):
            return PauseKey()
        if signal := pad.signal_of(
            self._line, key, timing.now() - self._changed, at_night=at_night
        ):
            if isinstance(signal, PadKey) and signal.digits == self._line:
                self._set_line("")
                self._is_secret = False
            return signal
        if key in ("c-c", "c-d"):
            return Quit()
        if key in ("c-m", "c-j"):
            line = self._line
            self._set_line("")
            self._is_secret = False
            return Typed(self._as_meant(line))
        if key == "c-i":
            self._is_secret = not (self._is_secret or self._is_from_the_night)
            if not self._is_secret:
                self._set_line("")
        elif key == "c-h":
            self._set_line(self._line[:-1])
        elif key == "c-u":
            self._set_line("")
        elif len(key) == 1 and key.isprintable() and len(self._line) < _LONGEST_LINE_CHARACTERS:
            self._set_line(self._line + key)
        return None

    def _set_line(self, line: str) -> None:
        self._line, self._shown = line, self._echo.shown(line)
        self._changed = timing.now()
        self._is_from_the_night &= bool(line)

    def _as_meant(self, line: str) -> str:
        """A host who types blind cannot see that the keyboard is in the other layout."""
        retyped = line.lower().translate(self._from_wrong_layout)
        return retyped if self._parse(line) is None and self._parse(retyped) else line
