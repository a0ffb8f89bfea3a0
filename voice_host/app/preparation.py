"""Getting a recogniser for the game, behind it: downloads, auditions and the choice."""

import threading
from collections.abc import Callable, Collection

from voice_host.app.context import Context
from voice_host.app.errand import Errand
from voice_host.config.loading import wake_word
from voice_host.errors import HostError, Message, Notice, Tell
from voice_host.files import dot_files
from voice_host.jobs import Job
from voice_host.recognizers.choice import Choice, Chooser
from voice_host.recognizers.registry import KINDS, Installed

UNDECIDED = Choice(None, None)
_UNDER_WAY = ".download"


class Preparation(Errand):
    """It downloads only what has been agreed to."""

    def __init__(self, tell: Tell = lambda _: None) -> None:
        super().__init__()
        self.choice = UNDECIDED
        self.findings: list[Message] = []
        """Why a recogniser will not do."""
        self._tell = tell
        self._agreed: Collection[str] = ()
        self._asked: tuple[str, str, str] | None = None
        self._take: Callable[[Installed], None] = lambda _: None
        self._lock = threading.RLock()

    @property
    def is_about_to_answer(self) -> bool:
        """It runs, and has met no download or audition."""
        job = self.job
        return bool(job and not job.doing)

    @property
    def is_content(self) -> bool:
        verdict = self.choice.verdict
        return bool(verdict and verdict.key != "recognizer.make_do" and not self.choice.offers)

    def agree_to_all(self) -> None:
        self._agreed = KINDS

    def go_on_from_last_run(self, context: Context) -> None:
        """With the download that the program's end cut short, if there was one."""
        if name := dot_files.read_word(_UNDER_WAY):
            self._agreed = [name]
        self.look(context)

    def fetch(self, context: Context, name: str) -> None:
        """A second click finds it begun."""
        with self._lock:
            if not (self.job and name in self._agreed):
                dot_files.keep(_UNDER_WAY, name.encode())
                self._agreed = [name]
                self.look(context, afresh=True)

    def look(self, context: Context, *, afresh: bool = False) -> None:
        """Choose again, as the settings and the host's practice now stand."""
        settings = context.settings
        asked = context.language, settings.listening.engine, wake_word(settings)
        with self._lock:
            if is_new := asked != self._asked:
                self._asked, self.choice, self._take = asked, UNDECIDED, lambda _: None
            if is_new or afresh:
                self.setback = None
            if is_new or afresh or not self.job:
                self.begin(self._note, lambda job: self._prepare(job, *asked))

    def supply(self, context: Context, take: Callable[[Installed], None]) -> None:
        """`take` gets each recogniser that is the best so far, on any thread."""
        with self._lock:
            was_at_work = self.job
            self.look(context)
            self._take = take
            if was_at_work and (known := self.choice.for_a_game):
                take(known)

    def cancel(self) -> None:
        with self._lock:
            super().cancel()
            self._end_agreement()

    def _prepare(self, job: Job, language: str, engine: str, word: str) -> None:
        self.findings, chooser = [], Chooser(language, word, job)
        for choice in chooser.choices(engine, self._agreed):
            with self._lock:
                job.require_wanted()
                self.choice = choice
                if choice.for_a_game:
                    self._take(choice.for_a_game)
        with self._lock:
            job.require_wanted()
            self.setback = chooser.failure or self.setback
            self._end_agreement()
        self._tell(self.verdict)

    @property
    def verdict(self) -> Message:
        choice = self.choice
        if not (choice.best and choice.verdict):
            return HostError("recognizer.none")
        unsafe = Notice("recognizer.unsafe", name=choice.best.kind.title)
        return choice.verdict if choice.for_a_game else unsafe

    def _note(self, message: Message) -> None:
        self._tell(message)
        job = self.job
        is_progress = message.key == "models.progress" or (job and message is job.doing)
        if not (is_progress or isinstance(message, HostError)):
            self.findings = [*self.findings, message]

    def _end_agreement(self) -> None:
        self._agreed = ()
        dot_files.forget(_UNDER_WAY)
