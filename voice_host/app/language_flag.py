"""A host starts the desk the same way each time. Their choice on it outlasts that `--lang`."""

from contextlib import suppress
from dataclasses import replace

from voice_host.app.context import Context
from voice_host.files import dot_files

_OVERRULED = ".overruled-language"


def note_language_chosen(context: Context, language: str) -> None:
    if (flag := context.overrides.language) and flag != language:
        dot_files.keep(_OVERRULED, flag.encode())
    elif language == _overruled():
        dot_files.forget(_OVERRULED)


def without_overruled_flag(context: Context) -> Context:
    if context.overrides.language not in (None, _overruled()):
        return context
    return Context.with_defaults(context.board, replace(context.overrides, language=None))


def _overruled() -> str | None:
    with suppress(OSError, ValueError):
        if path := dot_files.find(_OVERRULED):
            return path.read_text(encoding="ascii")
    return None
