"""What every task starts from: the settings of this run, and a way to tell the host things."""

from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from voice_host.config.loading import default_path, language_hint, load_settings
from voice_host.config.settings import RecognizerChoice, Settings
from voice_host.errors import Message
from voice_host.models.catalog import Model
from voice_host.phrases.language import Texts, notices

_NOTICES_KEPT = 4

Show = Callable[[str], None]


class Noticeboard:
    """Notices go to whichever screen was put up last."""

    def __init__(self, show: Show) -> None:
        self._screens = [show]
        self._recent: deque[str] = deque(maxlen=_NOTICES_KEPT)

    def post(self, text: str) -> None:
        self._recent.append(text)
        self._screens[-1](text)

    @contextmanager
    def shown_by(self, show: Show) -> Iterator[None]:
        """The new screen covers the old one, so it is given the recent notices again."""
        for text in list(self._recent):
            show(text)
        self._screens.append(show)
        try:
            yield
        finally:
            self._screens.remove(show)


@dataclass(frozen=True)
class Overrides:
    """What was chosen for this run alone. It wins over the config file."""

    config: Path | None = None
    language: str | None = None
    engine: RecognizerChoice | None = None


@dataclass(frozen=True)
class Context:
    settings: Settings
    board: Noticeboard
    overrides: Overrides = Overrides()
    obtain_voice: Callable[[Model], Path] | None = None
    """For a run that must not wait for a download. It may raise `HostError` instead."""

    @classmethod
    def with_defaults(cls, board: Noticeboard, overrides: Overrides) -> "Context":
        """Enough to explain, in the right language, why the config cannot be loaded."""
        language = overrides.language or language_hint(overrides.config)
        return cls(Settings(language=language), board, overrides)

    def loaded(self) -> "Context":
        """With the config file as it is now."""
        settings = load_settings(self.overrides.config)
        engine = self.overrides.engine or settings.listening.engine
        return (
            self.with_settings(settings).with_listening(engine=engine).preferring(settings.language)
        )

    def with_settings(self, settings: Settings) -> "Context":
        return replace(self, settings=settings)

    def with_listening(self, **changes: Any) -> "Context":
        listening = replace(self.settings.listening, **changes)
        return self.with_settings(replace(self.settings, listening=listening))

    def preferring(self, language: str) -> "Context":
        language = self.overrides.language or language
        return self.with_settings(replace(self.settings, language=language))

    @property
    def language(self) -> str:
        return self.settings.language

    @property
    def texts(self) -> Texts:
        return notices(self.language)

    @property
    def config_path(self) -> Path:
        return self.overrides.config or default_path()

    def tell(self, message: Message) -> None:
        self.board.post(self.texts.explain(message))
