"""The voiceprint between evenings. It holds no sound, and is learnt again if it is lost."""

from collections.abc import Iterable
from contextlib import suppress
from typing import Annotated

import numpy as np
from annotated_types import Gt, Len
from pydantic import BaseModel, FiniteFloat

from voice_host.audio.voices import MARKS, Voice
from voice_host.errors import HostError
from voice_host.files import dot_files
from voice_host.files.versions import read_versioned

_NAME = "voiceprint.json"
_VERSION = 1
"""Marks mean nothing to another network, so a new voices.onnx needs a new version."""


class _Phrase(BaseModel):
    marks: Annotated[list[FiniteFloat], Len(MARKS, MARKS)]
    seconds: Annotated[FiniteFloat, Gt(0)]


class _Stored(BaseModel):
    version: int
    phrases: list[_Phrase]


def load() -> list[Voice]:
    with suppress(HostError):
        if (path := dot_files.find(_NAME)) and (stored := read_versioned(path, _Stored, _VERSION)):
            return [Voice(np.array(it.marks, np.float32), 0, it.seconds) for it in stored.phrases]
    return []


def keep(voices: Iterable[Voice]) -> None:
    phrases = [
        _Phrase(marks=it.marks.astype(float).round(4).tolist(), seconds=it.seconds) for it in voices
    ]
    dot_files.keep(_NAME, _Stored(version=_VERSION, phrases=phrases).model_dump_json().encode())


def forget() -> None:
    dot_files.forget(_NAME)
