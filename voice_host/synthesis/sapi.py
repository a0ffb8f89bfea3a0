"""Windows' voices, asked of SAPI itself.

pyttsx3 fails to list any voice if one has several languages, and it knows nothing of the
OneCore voices, which are those that Settings adds.
"""

import importlib
import locale
from contextlib import suppress
from typing import Any, NamedTuple

_ONE_CORE_VOICES = r"HKEY_LOCAL_MACHINE\SOFTWARE\Microsoft\Speech_OneCore\Voices"


class SapiVoice(NamedTuple):
    id: str
    name: str
    languages: list[str]


def voices(engine: Any) -> list[SapiVoice]:
    found = []
    for token in _tokens(engine):
        with suppress(Exception):  # A half-removed voice must not hide the others.
            found.append(SapiVoice(token.Id, token.GetDescription(), _languages(token)))
    return found


def select(engine: Any, voice_id: str) -> None:
    _speaker(engine).Voice = {token.Id: token for token in _tokens(engine)}[voice_id]


def _speaker(engine: Any) -> Any:
    """The SpVoice object inside a pyttsx3 engine, which offers no public way to it."""
    return engine.proxy._driver._tts


def _tokens(engine: Any) -> list[Any]:
    tokens = list(_speaker(engine).GetVoices())
    with suppress(Exception):  # Not every Windows has this category.
        com = importlib.import_module("comtypes.client")
        category = com.CreateObject("SAPI.SpObjectTokenCategory")
        category.SetId(_ONE_CORE_VOICES, False)
        tokens += category.EnumerateTokens()
    return tokens


def _languages(token: Any) -> list[str]:
    """From hexadecimal locale numbers, such as "409;9"."""
    numbers = [int(each, 16) for each in token.GetAttribute("Language").split(";") if each.strip()]
    return [locale.windows_locale[n] for n in numbers if n in locale.windows_locale]
