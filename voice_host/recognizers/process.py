"""A recogniser in a child process, where its crash cannot take the game with it."""

from typing import Any

from voice_host.audio.samples import Samples
from voice_host.audio.voices import Voice
from voice_host.child import Child, CrashError
from voice_host.errors import HostError
from voice_host.messages.commands import Question
from voice_host.phrases.lexicon import Lexicon
from voice_host.recognizers.interface import Attention, Report, Verdict
from voice_host.recognizers.registry import Installed

_HUNG_AFTER_SECONDS = 30


class RecognizerProcess:
    """After a `CrashError` it starts again by itself, as if reset."""

    def __init__(self, installed: Installed, words: Lexicon, wake_word: str) -> None:
        self._folders = installed.folders
        self._child = Child(
            installed.kind.factory,
            installed.folders,
            words,
            wake_word,
            timeout_seconds=_HUNG_AFTER_SECONDS,
        )

    def start(self) -> None:
        """The child itself names whatever is the computer's fault. The rest is the model's."""
        try:
            self._child.start()
        except CrashError as error:
            folders = ", ".join(map(str, self._folders))
            raise HostError("models.broken", path=folders, cause=error) from error

    def feed(self, samples: Samples, attention: Attention) -> Report:
        report: Report = self._call("feed", samples, attention)
        return report

    def hear_whole(self, samples: Samples, question: Question | None) -> Verdict:
        verdict: Verdict = self._call("hear_whole", samples, question)
        return verdict

    def voice_of(self, samples: Samples) -> Voice:
        voice: Voice = self._call("voice_of", samples)
        return voice

    def missing_words(self, wake_word: str) -> list[str]:
        words: list[str] = self._call("missing_words", wake_word)
        return words

    def processor_seconds(self) -> float:
        seconds: float = self._call("processor_seconds")
        return seconds

    def reset(self) -> None:
        self._call("reset")

    def close(self) -> None:
        self._child.close()

    def _call(self, method: str, *arguments: object) -> Any:
        try:
            return self._child.call(method, *arguments)
        except HostError as problem:  # It could not start again, and may yet.
            raise CrashError(problem.key) from problem
