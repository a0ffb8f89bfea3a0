"""What every command shares: the config, the language, and errors without tracebacks."""

import functools
import os
import sys
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from voice_host.config.loading import default_path, language_hint, load_settings
from voice_host.config.settings import Engine, Settings
from voice_host.errors import HostError, cause
from voice_host.phrases.language import languages, notices

Function = Callable[..., Any]
PATH = click.Path(path_type=Path, readable=False)

engine_option = click.option(
    "--engine", type=click.Choice(["auto", "vosk", "whisper"]), help="The recogniser."
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON, an object a line.")
players_option = click.option("--players", type=PATH, help="Ten names: a plain list or a CSV file.")
paper_option = click.option(
    "--paper",
    type=click.Choice(["a4", "letter"], case_sensitive=False),
    default="a4",
    show_default=True,
)


class App:
    """The settings of this run, and its way of talking to the host."""

    def __init__(self, config: Path | None, language: str | None, engine: Engine | None) -> None:
        self.config = config
        self.language = language or language_hint(config)
        self.texts = notices(self.language)
        self.settings = Settings(language=self.language)
        self.told: list[str] = []
        self.show: Callable[[str], None] = lambda text: print(text, file=sys.stderr, flush=True)
        self._language_flag = language
        self._engine_flag = engine

    def load(self) -> None:
        """A flag wins over the file."""
        settings = load_settings(self.config)
        listening = replace(
            settings.listening, engine=self._engine_flag or settings.listening.engine
        )
        self.settings = replace(settings, listening=listening)
        self.prefer_language(settings.language)

    def prefer_language(self, language: str) -> None:
        self.language = self._language_flag or language
        self.texts = notices(self.language)
        self.settings = replace(self.settings, language=self.language)

    @property
    def config_path(self) -> Path:
        return self.config or default_path()

    def tell(self, notice: HostError) -> None:
        self.told = [*self.told[-3:], self.texts.explain(notice)]
        self.show(self.told[-1])

    def say(self, key: str, /, **details: object) -> None:
        """A result, on standard output."""
        print(self.texts.explain(HostError(key, **details)), flush=True)


def command(function: Function) -> click.Command:
    """A subcommand that takes --config and --lang, and is given an `App`."""

    @click.option("--config", type=PATH, help="Settings; by default ./config.yaml, if it exists.")
    @click.option("--lang", type=click.Choice(languages()), help="The language.")
    @functools.wraps(function)
    def run(
        config: Path | None, lang: str | None, engine: Engine | None = None, **options: Any
    ) -> None:
        app = App(config, lang, engine)
        try:
            if function.__name__ != "doctor":  # It reports a broken config itself.
                app.load()
            function(app, **options)
        except (click.ClickException, click.Abort, BrokenPipeError):
            raise
        except Exception as error:
            if os.environ.get("VOICE_HOST_DEBUG"):
                raise
            problem = (
                error
                if isinstance(error, HostError)
                else HostError("unexpected", cause=cause(error))
            )
            print(app.texts.explain(problem), file=sys.stderr)
            sys.exit(1)

    return click.command(function.__name__)(run)


def require_free(path: Path, *, force: bool) -> None:
    if path.is_dir():
        raise HostError("file.is_folder", path=path)
    if path.exists() and not force:
        raise HostError("file.exists", path=path)
