"""A host starts the desk the same way each time. Their choice on it outlasts that `--lang`."""

from dataclasses import replace

from voice_host.app.context import Context
from voice_host.files import dot_files

_OVERRULED = ".overruled-language"


def note_language_chosen(context: Context, language: str) -> None:
    if (flag := context.overrides.language) and flag != language:
        dot_files.keep(_OVERRULED, flag.encode())
    elif language == dot_files.read_word(_OVERRULED):
        dot_files.forget(_OVERRULED)


def without_overruled_flag(context: Context) -> Context:
    if context.overrides.language not in (None, dot_files.read_word(_OVERRULED)):
        return context
    return Context.with_defaults(context.board, replace(context.overrides, language=None))
