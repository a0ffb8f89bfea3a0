"""Which recogniser `auto` means on this computer: one that has earned it."""

from collections.abc import Container, Iterator
from contextlib import closing, suppress
from typing import NamedTuple

from voice_host.child import CrashError
from voice_host.errors import HostError, Notice
from voice_host.jobs import Job
from voice_host.phrases.lexicon import Lexicon
from voice_host.recognizers import registry, results
from voice_host.recognizers.audition import Audition, audition
from voice_host.recognizers.process import RecognizerProcess
from voice_host.recognizers.registry import KINDS, Installed
from voice_host.recognizers.results import PracticeScore

FEWEST_PRACTICE_COMMANDS = 5
GOOD_PRACTICE_SHARE, _FAILED_PRACTICE_SHARE = 0.8, 0.5
_SPOILS_A_GAME = ("recognizer.wrong", "recognizer.gullible")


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


class Choice(NamedTuple):
    best: Installed | None
    verdict: Notice | None
    offers: tuple[str, ...] = ()
    """What could be downloaded, where `best` is missing, has failed, or is not the one wanted."""
    is_unsafe: bool = False
    """It has acted on the wrong words in its audition."""

    @property
    def for_a_game(self) -> Installed | None:
        return None if self.is_unsafe and self.offers else self.best


class Chooser:
    def __init__(self, language: str, wake_word: str, job: Job) -> None:
        self.failure: HostError | None = None
        """The last download that failed, or model that does not work. The host was told."""
        self._language = language
        self._words = Lexicon(language)
        self._wake_word = wake_word
        self._job = job
        self._tell = job.tell

    def choose(self, wanted: str) -> Installed:
        """With whatever downloads and auditions it takes."""
        if wanted == "auto":
            *_, choice = self._best(KINDS, self._candidates())
        else:
            choice = self._named(wanted, KINDS) or Choice(None, None)
        if not (choice.best and choice.verdict):
            raise HostError("recognizer.none")
        self._tell(choice.verdict)
        return choice.best

    def choices(self, wanted: str, agreed: Container[str]) -> Iterator[Choice]:
        """For a game: the best so far before each download, and then the last word."""
        installed = registry.installed(self._language)
        if wanted == "auto" and (at_once := self._needs_no_audition(installed)):
            yield at_once
        elif wanted == "auto":
            yield from self._best(agreed, self._candidates())
        else:
            if all(each.name != wanted for each in installed):
                stand_in = self._needs_no_audition(installed) or _chosen(self._candidates(), [])
                yield stand_in._replace(offers=(wanted,))
            if named := self._named(wanted, agreed):
                yield named

    def candidate(self, installed: Installed, *, afresh: bool = False) -> Candidate:
        result = None if afresh else results.stored_audition(installed, self._language)
        practice = results.stored_practice(installed, self._language)
        return Candidate(installed, result or self._audition(installed), practice)

    def _named(self, name: str, agreed: Container[str]) -> Choice | None:
        found = registry.find(name, self._language)
        if not found and name in registry.obtainable(self._language):
            found = self._obtained(name) if self._may_obtain(name, agreed) else None
        return found and Choice(found, Notice("recognizer.chosen", name=found.kind.title))

    def _needs_no_audition(self, installed: list[Installed]) -> Choice | None:
        match installed:
            case [only] if only.kind.is_measured:
                if not results.stored_audition(only, self._language):
                    return Choice(only, Notice("recognizer.only", name=only.kind.title))
        return None

    def _candidates(self) -> list[Candidate]:
        return [s for each in registry.installed(self._language) if (s := self._tried(each))]

    def _best(self, agreed: Container[str], candidates: list[Candidate]) -> Iterator[Choice]:
        """Nothing is fetched while an installed recogniser will do."""
        absent = registry.obtainable(self._language)
        for name in [name for name in absent if self._may_obtain(name, agreed)]:
            if any(candidate.fault is None for candidate in candidates):
                break
            yield _chosen(candidates, absent)
            if fetched := self._obtained(name):
                absent.remove(name)
                candidates += filter(None, [self._tried(fetched)])
        yield _chosen(candidates, absent)

    def _may_obtain(self, name: str, agreed: Container[str]) -> bool:
        return name in agreed or not registry.needs_download(name, self._language)

    def _tried(self, installed: Installed) -> Candidate | None:
        """None if it cannot be used at all. Either way, the host is told what is wrong."""
        try:
            self.check_wake_word(installed)
            candidate = self.candidate(installed)
        except HostError as problem:
            self._fail(problem)
            return None
        if fault := candidate.fault:
            self._tell(fault)
        return candidate

    def check_wake_word(self, installed: Installed) -> None:
        if installed.kind.has_vocabulary and self._wake_word != self._words.wake_word:
            with closing(RecognizerProcess(installed, self._words, self._wake_word)) as recognizer:
                recognizer.start()

    def _audition(self, installed: Installed) -> Audition:
        doing = Notice("recognizer.auditioning", name=installed.kind.title)
        with closing(RecognizerProcess(installed, self._words, self._words.wake_word)) as process:
            self._job.begin(doing)
            process.start()
            try:
                result = audition(process, self._language, self._job.advance)
            except CrashError as crash:
                raise HostError("recognizer.crashed", cause=crash, **doing.details) from crash
        with suppress(HostError, OSError):  # It is then only done again.
            results.store_audition(installed, self._language, result)
        return result

    def _obtained(self, name: str) -> Installed | None:
        try:
            return registry.obtain(name, self._language, self._job)
        except HostError as problem:
            self._fail(problem)
            return None

    def _fail(self, problem: HostError) -> None:
        self.failure = problem
        self._tell(problem)


def _chosen(candidates: list[Candidate], absent: list[str]) -> Choice:
    if not candidates:
        return Choice(None, None, tuple(absent))
    best = _better(candidates)
    if not (fault := best.fault):
        return Choice(best.installed, Notice("recognizer.passed", name=best.title))
    verdict = Notice("recognizer.make_do", name=best.title)
    return Choice(best.installed, verdict, tuple(absent), fault.key in _SPOILS_A_GAME)


def _better(candidates: list[Candidate]) -> Candidate:
    all_practised = all(candidate.practice for candidate in candidates)

    def rank(candidate: Candidate) -> tuple[bool, float, float, float]:
        practice = candidate.practice.share if all_practised and candidate.practice else 0
        result = candidate.audition
        return candidate.fault is None, practice, result.merit, -result.busy_share

    return max(candidates, key=rank)
