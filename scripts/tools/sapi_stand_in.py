"""Windows' speech objects, imitated on any system for pyttsx3's real SAPI5 driver to drive.

A voice hums at a pitch of its own, for as long as the text is, so tests can tell who said what.
"""

import importlib
import json
import os
import sys
from dataclasses import dataclass
from pathlib import Path
from types import SimpleNamespace
from typing import Any

import numpy as np
import soundfile

SECONDS_A_LETTER = 0.03
_RATE = 22_050
_VOICES_VARIABLE = "SAPI_STAND_IN_VOICES"


@dataclass
class Token:
    Id: str
    language: str
    hertz: float
    """0 is a voice that is listed, but fails to speak."""
    is_one_core: bool = False

    def GetDescription(self) -> str:  # noqa: N802
        return self.Id

    def GetAttribute(self, name: str) -> str:  # noqa: N802
        return {"Language": self.language}[name]


def variables(folder: Path, *tokens: Token) -> dict[str, str]:
    """The environment in which every new Python process has these voices and no others."""
    folder.mkdir(exist_ok=True)
    (folder / "sitecustomize.py").write_text(f"import {__name__} as sapi; sapi.install()")
    return {
        "PYTHONPATH": os.pathsep.join(map(str, (folder, Path(__file__).parents[2]))),
        _VOICES_VARIABLE: json.dumps([vars(token) for token in tokens]),
    }


def install() -> None:
    tokens = [Token(**fields) for fields in json.loads(os.environ[_VOICES_VARIABLE])]
    classic = [token for token in tokens if not token.is_one_core]

    def create(name: str) -> SimpleNamespace:
        made = SimpleNamespace()
        if name.lower() == "sapi.spvoice":
            made.Voice, made.AudioOutputStream = classic[0], None
            made.GetVoices = lambda: classic
            made.Speak = lambda text: _hum(made.AudioOutputStream.path, made.Voice, text)
        elif name.lower() == "sapi.spfilestream":
            made.Open = lambda path, _mode: setattr(made, "path", path)
            made.close = lambda: None
        else:
            made.SetId = lambda _key, _create: None
            made.EnumerateTokens = lambda: [token for token in tokens if token.is_one_core]
        return made

    client = SimpleNamespace(CreateObject=create, GetEvents=lambda *_: None)
    modules: dict[str, Any] = {
        "comtypes": SimpleNamespace(client=client),
        "comtypes.client": client,
        "comtypes.gen": SimpleNamespace(SpeechLib=SimpleNamespace(SSFMCreateForWrite=3)),
        "pythoncom": SimpleNamespace(PumpWaitingMessages=lambda: None),
    }
    sys.modules.update(modules)
    engine: Any = importlib.import_module("pyttsx3.engine")
    engine.default_engine_by_sys_platform = lambda: "sapi5"


def _hum(path: str, voice: Token, text: str) -> None:
    if not voice.hertz:
        raise OSError("Class not registered")
    time = np.arange(round(len(text) * SECONDS_A_LETTER * _RATE)) / _RATE
    soundfile.write(path, 0.3 * np.sin(2 * np.pi * voice.hertz * time), _RATE)
