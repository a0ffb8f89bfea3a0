"""The models that can be fetched, and what their files must be."""

import os
from dataclasses import dataclass
from typing import Literal, NamedTuple

_HUB = "https://huggingface.co"
_VOSKS_MAKERS = "https://alphacephei.com/vosk/models"


class File(NamedTuple):
    path: str
    sha256: str | None
    """None trusts the hub's own checksum."""

    @property
    def name(self) -> str:
        return self.path.rpartition("/")[2]


@dataclass(frozen=True)
class Model:
    name: str
    kind: Literal["vosk", "whisper", "piper"]
    repository: str
    megabytes: int
    files: tuple[File, ...]

    @property
    def proof(self) -> str:
        """The file that an installed model has."""
        return {"vosk": "am/final.mdl", "whisper": "decoder.onnx"}.get(
            self.kind, f"{self.name}.onnx"
        )

    def addresses(self, file: File) -> list[str]:
        """In the order in which they are tried."""
        own_hub = os.environ.get("HF_ENDPOINT")
        on_hub = f"{(own_hub or _HUB).rstrip('/')}/{self.repository}/resolve/main/{file.path}"
        has_second = self.kind == "vosk" and not own_hub
        return [on_hub, f"{_VOSKS_MAKERS}/{file.name}"] if has_second else [on_hub]


def _vosk(language: str, name: str, megabytes: int, sha256: str) -> Model:
    files = (File(f"{language}/{name}.zip", sha256),)
    return Model(name, "vosk", "rhasspy/vosk-models", megabytes, files)


def _whisper(name: str, megabytes: int, weights: str, config: str) -> Model:
    tokenizer = "27fc476bfe7f17299480be2273fc0608e4d5a99aba2ab5dec5374b4482d1a566"
    files = {"config.json": config, "tokenizer.json": tokenizer, "model.safetensors": weights}
    return Model(
        name, "whisper", f"openai/{name}", megabytes, tuple(map(File._make, files.items()))
    )


def piper_voice(name: str) -> Model:
    """`name` is like en_US-ljspeech-medium."""
    path = f"{name.partition('_')[0]}/{name.replace('-', '/')}/{name}.onnx"
    files = File(f"{path}.json", None), File(path, None)
    return Model(name, "piper", "rhasspy/piper-voices", 64, files)


VOSK = {
    "ru": _vosk(
        "ru", "vosk-model-small-ru-0.22", 46,
        "961d5ff98a17f4aa6de69864d0aa71fa5bac682301d2b5d17a3f24c5c99a46d4",
    ),
    "en": _vosk(
        "en", "vosk-model-small-en-us-0.15", 41,
        "30f26242c4eb449f948e42cb302dd7a686cb29a3423a8367f99ff41780942498",
    ),
}  # fmt: skip
WHISPER_TINY = _whisper(
    "whisper-tiny",
    154,
    "7ebd0e69e78190ffe1438491fa05cc1f5c1aa3a4c4db3bc1723adbb551ea2395",
    "ffdccec4f3211f4c63310f2b7098f309fe70f3952cedc5e4d11e43f5b2379b98",
)
WHISPER_SMALL = _whisper(
    "whisper-small",
    969,
    "1d7734884874f1a1513ed9aa760a4f8e97aaa02fd6d93a3a85d27b2ae9ca596b",
    "e6a2b489da1b5aed65a8eb8d1e7466fa867ad5643a8bc138ba708bd56b2875c4",
)
WHISPER = WHISPER_TINY, WHISPER_SMALL
PIPER_DEFAULTS = {"ru": "ru_RU-dmitri-medium", "en": "en_US-ljspeech-medium"}
