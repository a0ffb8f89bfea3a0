"""Only the host is obeyed. The voice is learnt from the first commands, and from each one after."""

from voice_host.audio.samples import Samples
from voice_host.audio.voiceprint import Voiceprint
from voice_host.audio.voices import Voice
from voice_host.errors import Notice, Tell
from voice_host.messages.breath import commands_in, is_whole
from voice_host.messages.commands import NewHost, Question
from voice_host.recognizers.interface import Attention, Heard, Recognizer, Report, Verdict

NOT_RECOGNIZED = "hearing.not_recognized"
_ASKED_IN_A_ROW, _IGNORED_IN_A_ROW = 2, 3
"""Before the talk button is advised aloud."""


class HostOnly:
    """Wraps a recogniser, and is used like one."""

    def __init__(self, recognizer: Recognizer, voiceprint: Voiceprint, tell: Tell) -> None:
        self.voiceprint = voiceprint
        self._recognizer = recognizer
        self._tell = tell
        self._stranger = Voiceprint()
        """Whoever has been giving the commands with the talk button, if not the host."""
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
        match = self.voiceprint.match(heard.voice, has_wake_word=heard.has_wake_word)
        if match == "host" or heard.opening == "button":
            self._refusals = 0
            if _is_a_fair_sample(heard):
                is_known = match == "doubtful" and self.voiceprint.is_settled
                self._learn(heard.voice, is_hosts=match == "host" or is_known)
            return heard
        is_asked_again = match == "doubtful"
        if heard.command and heard.opening != "answer":
            is_asked_again &= not self._advise(is_doubtful=is_asked_again)
        return heard._replace(command=None) if is_asked_again else None

    def _learn(self, voice: Voice, *, is_hosts: bool) -> None:
        """The button is the host's: another voice with it is a new host, or a new microphone."""
        before = self.voiceprint if self.voiceprint.is_settled else None
        if is_hosts or self._stranger.match(voice) != "host":
            self._stranger = Voiceprint()
        (self.voiceprint if is_hosts else self._stranger).learn(voice)
        if self._stranger.phrases and (self._stranger.is_settled or not before):
            self.voiceprint, self._stranger = self._stranger, Voiceprint()
        self._has_learnt = True
        if self.voiceprint.is_settled and self.voiceprint is not before:
            self._tell(Notice("hearing.voice_known"))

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
