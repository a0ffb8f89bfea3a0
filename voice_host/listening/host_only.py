"""Only the host is obeyed. The voice is learnt from the first commands, and from each one after."""

from voice_host.audio.samples import Samples
from voice_host.audio.voiceprint import Match, Voiceprint
from voice_host.audio.voices import Voice
from voice_host.errors import Notice, Tell
from voice_host.messages.breath import commands_in, is_whole
from voice_host.messages.commands import NewHost, Question
from voice_host.recognizers.interface import Attention, Heard, Recognizer, Report, Verdict

NOT_RECOGNIZED = "hearing.not_recognized"
_PHRASES_TO_OUTWEIGH = 3
"""The first command, which may have been a player's."""
_ASKED_IN_A_ROW, _IGNORED_IN_A_ROW = 2, 3
"""Before the talk button is advised aloud."""


class HostOnly:
    """Wraps a recogniser, and is used like one."""

    def __init__(self, recognizer: Recognizer, voiceprint: Voiceprint, tell: Tell) -> None:
        self.voiceprint = voiceprint
        self._recognizer = recognizer
        self._tell = tell
        self._stranger = Voiceprint()
        """Whoever else has been giving the commands, and may be the host after all."""
        self._refusals = 0
        self._has_learnt = False

    def take_learnt(self) -> list[Voice]:
        """The voiceprint's phrases, if they have changed since the last call."""
        has_learnt, self._has_learnt = self._has_learnt, False
        return list(self.voiceprint.phrases) if has_learnt else []

    def feed(self, samples: Samples, attention: Attention) -> Report:
        report = self._recognizer.feed(samples, attention)
        if report.talk:
            self.voiceprint.note_talk(report.talk)
        heard = [taken for each in report.heard if (taken := self._taken(each))]
        if (lost := report.lost) and lost.voice and self._is_surely_the_hosts(lost.voice):
            heard.append(lost)
        return Report(heard, report.woken)

    def hear_whole(self, samples: Samples, question: Question | None) -> Verdict:
        is_hosts = self.voiceprint.match(self._recognizer.voice_of(samples)) == "host"
        return self._recognizer.hear_whole(samples, question) if is_hosts else Verdict("talk")

    def _is_surely_the_hosts(self, voice: Voice) -> bool:
        return self.voiceprint.is_settled and self.voiceprint.match(voice) == "host"

    def _taken(self, heard: Heard) -> Heard | None:
        if heard.voice is None:
            return heard
        before = self.voiceprint
        match = before.match(heard.voice, has_wake_word=heard.has_wake_word)
        if _is_a_fair_sample(heard):
            self._learn(heard.voice, match, by_button=heard.opening == "button")
        if match == "host" or heard.opening == "button" or self.voiceprint is not before:
            self._refusals = 0
            return heard
        is_asked_again = match == "doubtful"
        if heard.command and heard.opening != "answer":
            is_asked_again &= not self._advise(is_doubtful=is_asked_again)
        return heard._replace(command=None) if is_asked_again else None

    def _learn(self, voice: Voice, match: Match, *, by_button: bool) -> None:
        """The button is the host's: another voice with it is a new host, or a new microphone."""
        settled = self.voiceprint if self.voiceprint.is_settled else None
        if match == "host" or (match == "doubtful" and by_button and settled):
            self.voiceprint.learn(voice)
        elif (by_button or not settled) and self._outweighs(voice, by_button=by_button):
            self.voiceprint = self._stranger
        else:
            return
        self._has_learnt, self._stranger = True, Voiceprint()
        if self.voiceprint.is_settled and self.voiceprint is not settled:
            self._tell(Notice("hearing.voice_known"))

    def _outweighs(self, stranger: Voice, *, by_button: bool) -> bool:
        if self._stranger.match(stranger) != "host":
            self._stranger = Voiceprint()
        self._stranger.learn(stranger)
        if by_button:
            return self._stranger.is_settled or not self.voiceprint.is_settled
        return len(self._stranger.phrases) >= _PHRASES_TO_OUTWEIGH

    def _advise(self, *, is_doubtful: bool) -> bool:
        """Whether it was aloud. A player is never answered once the host has been heard."""
        self._refusals += 1
        if is_doubtful:
            is_aloud = self._refusals >= _ASKED_IN_A_ROW
        else:
            is_aloud = not self.voiceprint.is_present and self._refusals == _IGNORED_IN_A_ROW
        self._tell(Notice(NOT_RECOGNIZED if is_aloud else "hearing.other_voice"))
        return is_aloud


def _is_a_fair_sample(heard: Heard) -> bool:
    """A one-word answer is too easily a player's."""
    is_a_farewell = NewHost() in commands_in(heard.command)
    return is_whole(heard.command) and heard.opening != "answer" and not is_a_farewell
