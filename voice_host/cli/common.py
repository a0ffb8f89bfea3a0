"""What every command shares: the config, the language, and errors without tracebacks."""

import functools
import os
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from voice_host.app.context import Context, Noticeboard, Overrides
from voice_host.child import computers_fault
from voice_host.config.settings import RecognizerChoice
from voice_host.errors import HostError, Notice, cause
from voice_host.files.folders import former_data_folders
from voice_host.phrases.language import languages

Function = Callable[..., Any]
PATH = click.Path(path_type=Path, readable=False)

engine_option = click.option(
    "--engine", type=click.Choice(["auto", "vosk", "whisper"]), help="The recogniser."
)
force_option = click.option("--force", is_flag=True, help="Overwrite an existing file.")
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON, an object a line.")
players_option = click.option("--players", type=PATH, help="Ten names: a plain list or a CSV file.")
paper_option = click.option(
    "--paper",
    type=click.Choice(["a4", "letter"], case_sensitive=False),
    default="a4",
    show_default=True,
)


def say(context: Context, key: str, /, **details: object) -> None:
    """A result, on standard output."""
    print(context.texts.explain(Notice(key, **details)), flush=True)


def command(function: Function) -> click.Command:
    """A subcommand that takes --config and --lang, and is given its `Context`."""
    return _subcommand(function, Context.loaded)


def command_without_config(function: Function) -> click.Command:
    """For a subcommand that loads the config itself, and goes on if it is broken."""
    return _subcommand(function, lambda context: context)


def _subcommand(function: Function, prepare: Callable[[Context], Context]) -> click.Command:
    @click.option("--config", type=PATH, help="Settings; by default ./config.yaml, if it exists.")
    @click.option("--lang", type=click.Choice(languages()), help="The language.")
    @functools.wraps(function)
    def run(
        config: Path | None,
        lang: str | None,
        engine: RecognizerChoice | None = None,
        **options: Any,
    ) -> None:
        board = Noticeboard(lambda text: print(text, file=sys.stderr, flush=True))
        context = Context.with_defaults(board, Overrides(config, lang, engine))
        try:
            if former_data_folders():
                from voice_host.app.moving_in import move_in

                move_in(context)
            context = prepare(context)
            function(context, **options)
        except (click.ClickException, click.Abort, BrokenPipeError):
            raise
        except Exception as error:
            if os.environ.get("VOICE_HOST_DEBUG"):
                raise
            unexpected = HostError(computers_fault(error) or "unexpected", cause=cause(error))
            problem = error if isinstance(error, HostError) else unexpected
            print(context.texts.explain(problem), file=sys.stderr)
            sys.exit(1)

    return click.command(function.__name__)(run)


def require_free(path: Path, *, force: bool) -> None:
    if path.is_dir():
        raise HostError("file.is_folder", path=path)
    if path.exists() and not force:
        raise HostError("file.exists", path=path)
