"""The host's keys, and the line being typed, which is hidden whenever it may be secret."""

from voice_host.messages.commands import SECRET
from voice_host.messages.signals import PauseKey, Quit, Signal, TalkButton, Typed
from voice_host.phrases.lexicon import lexicon, plain

_TALK_KEYS = {"pagedown", "pageup", "right", "left"}  # What presenters' clickers send.
_LONGEST_LINE = 200


class LineEditor:
    def __init__(self, language: str) -> None:
        patterns = lexicon(language).patterns
        self._secret_openings = tuple(
            {str(way[0]).split()[0] for name in SECRET for way in patterns[name]}
        )
        self._line = ""
        self.is_secret = False

    def visible(self, *, at_night: bool) -> str | None:
        """None if even the line's length must not show."""
        self.is_secret |= at_night and bool(self._line)
        return None if self.is_secret else self._line

    def press(self, key: str) -> Signal | None:
        """`key` is a character, or a name as prompt_toolkit gives it."""
        if key == "escape" or (key == " " and not self._line):
            return PauseKey()
        if key in _TALK_KEYS:
            return TalkButton()
        if key in ("c-c", "c-d"):
            return Quit()
        if key in ("c-m", "c-j"):
            line, self._line, self.is_secret = self._line, "", False
            return Typed(line)
        if key == "c-i":
            self._line, self.is_secret = "" if self.is_secret else self._line, not self.is_secret
        elif key == "c-h":
            self._line = self._line[:-1]
        elif key == "c-u":
            self._line = ""
        elif len(key) == 1 and key.isprintable() and len(self._line) < _LONGEST_LINE:
            self._line += key
            self.is_secret |= any(
                word.startswith(self._secret_openings) for word in plain(self._line).split()
            )
        return None
