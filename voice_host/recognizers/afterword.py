"""A command is passed on at the first short pause, so the rest of its breath may come after it."""

from collections.abc import Callable

from voice_host.audio.pitch import is_one_voice
from voice_host.audio.tape import Tape
from voice_host.messages.breath import Breath, Saying, commands_in
from voice_host.recognizers import tuning
from voice_host.recognizers.interface import Attention, Heard
from voice_host.recognizers.pauses import Talker
from voice_host.recognizers.utterance import Utterance


class Afterword:
    def __init__(
        self, tape: Tape, heard: Heard, voice: Talker, begin_again: Callable[[], Utterance]
    ) -> None:
        self.is_over = False
        self._tape = tape
        self._heard = heard
        self._begin_again = begin_again
        self._voice = voice
        self._whole: Utterance | None = None

    def follow(self, attention: Attention) -> Heard | None:
        """What the same voice has added. Over talk, a pause tells too little of who goes on."""
        ended = self._heard.end
        if self._whole is None:
            is_late = self._tape.now - ended > tuning.AFTERWORD_SECONDS
            if self._voice.spoke_since(ended) and not self._voice.is_over_talk:
                self._whole = self._begin_again()
            self.is_over = is_late and self._whole is None
            return None
        whole = self._whole.follow(attention)
        self.is_over = self._whole.is_over
        if not (whole and (more := self._added(whole.command))):
            return None
        if not self._is_the_hosts(whole):
            return whole._replace(start=ended, command=Breath((None,), follows=more.follows))
        self.is_over, self._heard, self._whole = False, whole, None
        return whole._replace(start=ended, command=more)

    def _is_the_hosts(self, whole: Heard) -> bool:
        first = self._tape.samples(self._heard.start, self._heard.end)
        more = self._tape.samples(self._heard.end, whole.end)
        return is_one_voice(first, more, tuning.PITCH_RATIO, tuning.LOUDNESS_RATIO)

    def _added(self, whole: Saying | None) -> Breath | None:
        if not isinstance(whole, Breath):
            return None
        *earlier, last = given = commands_in(self._heard.command)
        kept, more = whole.commands[: len(earlier)], whole.commands[len(earlier) :]
        if list(kept) != earlier or not (more and all(given)):
            return None
        if more[0] == last:
            return Breath(more[1:], follows=last) if more[1:] else None
        return Breath(more, is_mended=True, follows=last) if whole.is_mended else None
