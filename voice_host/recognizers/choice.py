"""Which recogniser `auto` means on this computer: one that has earned it."""

from collections.abc import Callable
from contextlib import closing, suppress
from typing import NamedTuple

from voice_host.child import CrashError
from voice_host.errors import HostError, Notice, Tell, telling
from voice_host.models.catalog import Model
from voice_host.phrases.lexicon import Lexicon
from voice_host.recognizers import registry, results
from voice_host.recognizers.audition import Audition, audition
from voice_host.recognizers.process import RecognizerProcess
from voice_host.recognizers.registry import KINDS, Installed
from voice_host.recognizers.results import PracticeScore

ChoiceProgress = Callable[[Notice, float], None]
"""What is being done, and the share of it that is."""

FEWEST_PRACTICE_COMMANDS = 5
GOOD_PRACTICE_SHARE, _FAILED_PRACTICE_SHARE = 0.8, 0.5


class Candidate(NamedTuple):
    installed: Installed
    audition: Audition
    practice: PracticeScore | None

    @property
    def fault(self) -> Notice | None:
        """The host's own practice outranks the audition, though it cannot excuse slowness."""
        failing, practice = self.audition.failing, self.practice
        if practice and failing != "slow":
            if practice.share >= GOOD_PRACTICE_SHARE:
                return None
            if practice.share < _FAILED_PRACTICE_SHARE:
                return Notice("recognizer.poor_practice", name=self.title, **practice._asdict())
        return Notice(f"recognizer.{failing}", **self.figures) if failing else None

    @property
    def title(self) -> str:
        return self.installed.kind.title

    @property
    def figures(self) -> dict[str, object]:
        result = self.audition
        minutes, busy = round(result.talk_seconds / 60, 1), round(100 * result.busy_share)
        return vars(result) | {"name": self.title, "minutes": minutes, "busy": busy}


class Chooser:
    def __init__(
        self, language: str, wake_word: str, tell: Tell, progress: ChoiceProgress = lambda *_: None
    ) -> None:
        self._language = language
        self._words = Lexicon(language)
        self._wake_word = wake_word
        self._tell = tell
        self._progress = progress

    def choose(self, wanted: str) -> Installed:
        if wanted == "auto":
            return self._best()
        chosen = self._obtained(wanted)
        if chosen is None:
            raise HostError("recognizer.none")
        self._tell(Notice("recognizer.chosen", name=chosen.kind.title))
        return chosen

    def candidate(self, installed: Installed, *, afresh: bool = False) -> Candidate:
        result = None if afresh else results.stored_audition(installed, self._language)
        practice = results.stored_practice(installed, self._language)
        return Candidate(installed, result or self._audition(installed), practice)

    def _best(self) -> Installed:
        """Nothing is fetched while an installed recogniser will do."""
        candidates = [s for each in registry.installed(self._language) if (s := self._tried(each))]
        for name in registry.obtainable(self._language):
            if any(candidate.fault is None for candidate in candidates):
                break
            if (fetched := self._obtained(name)) and (candidate := self._tried(fetched)):
                candidates.append(candidate)
        if not candidates:
            raise HostError("recognizer.none")
        best = _better(candidates)
        self._tell(Notice(f"recognizer.{'make_do' if best.fault else 'passed'}", name=best.title))
        return best.installed

    def _tried(self, installed: Installed) -> Candidate | None:
        """None if it cannot be used at all. Either way, the host is told what is wrong."""
        try:
            self._check_wake_word(installed)
            candidate = self.candidate(installed)
        except HostError as problem:
            self._tell(problem)
            return None
        if fault := candidate.fault:
            self._tell(fault)
        return candidate

    def _check_wake_word(self, installed: Installed) -> None:
        if installed.kind.has_vocabulary and self._wake_word != self._words.wake_word:
            with closing(RecognizerProcess(installed, self._words, self._wake_word)) as recognizer:
                recognizer.start()

    def _audition(self, installed: Installed) -> Audition:
        doing = Notice("recognizer.auditioning", name=installed.kind.title)
        with closing(RecognizerProcess(installed, self._words, self._words.wake_word)) as process:
            process.start()
            self._tell(doing)
            try:
                result = audition(process, self._language, lambda done: self._progress(doing, done))
            except CrashError as crash:
                raise HostError("recognizer.crashed", cause=crash, **doing.details) from crash
        with suppress(HostError, OSError):  # It is then only done again.
            results.store_audition(installed, self._language, result)
        return result

    def _obtained(self, name: str) -> Installed | None:
        def fetching(model: Model, done: float) -> None:
            doing = Notice("models.fetching", name=model.name, megabytes=model.megabytes)
            self._progress(doing, done)

        if not KINDS[name].models(self._language):
            return None
        with telling(self._tell):
            return registry.obtain(name, self._language, self._tell, fetching)
        return None


def _better(candidates: list[Candidate]) -> Candidate:
    all_practised = all(candidate.practice for candidate in candidates)

    def rank(candidate: Candidate) -> tuple[bool, float, float, float]:
        practice = candidate.practice.share if all_practised and candidate.practice else 0
        result = candidate.audition
        return candidate.fault is None, practice, result.merit, -result.busy_share

    return max(candidates, key=rank)
