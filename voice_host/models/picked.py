"""A model's file that the host has picked. Only a voice's is known by its name."""

import re
import shutil
import tempfile
import zipfile
from collections.abc import Iterable
from pathlib import Path

from voice_host.errors import HostError, Notice
from voice_host.files.folders import model_folders
from voice_host.files.writing import writing_to
from voice_host.jobs import Job
from voice_host.models import store
from voice_host.models.catalog import VOSK, WHISPER, Model, piper_voice
from voice_host.models.download import sha256_of

_LARGEST_UNPACKED_BYTES = 6 * 2**30
_VOICE = re.compile(r"([a-z]+_[A-Z]+-\w+-[a-z_]+).*\.onnx")


class PickedFile:
    """Use it in a `with`, which refuses what is no model before anything else is disturbed."""

    def __init__(self, name: str, content: Iterable[bytes], language: str) -> None:
        self._name, self._content, self._language = name, content, language

    def __enter__(self) -> "PickedFile":
        folder = model_folders()[0]
        with writing_to(folder):
            folder.mkdir(parents=True, exist_ok=True)
            self._folder = Path(tempfile.mkdtemp(prefix=".picked-", dir=folder))
            try:
                self._examine(self._folder / VOSK[self._language].files[0].name)
            except BaseException:
                self.__exit__()
                raise
        return self

    def __exit__(self, *_: object) -> None:
        shutil.rmtree(self._folder, ignore_errors=True)

    @property
    def is_a_voice(self) -> bool:
        return self._whole != WHISPER

    def keep(self) -> Notice:
        """Whisper is converted when it is next looked for; the others are installed now."""
        if not self._parts:
            with store.changing(model := VOSK[self._language], Job()):
                store.install(model, self._folder)
            return Notice("models.picked", name=self._name)
        for model, file in self._parts:
            if not store.installed(model):
                with store.changing(model, Job()):
                    store.arrivals(model).mkdir(parents=True, exist_ok=True)
                    draft = shutil.copyfile(self._path, self._folder / "copy")
                    draft.replace(store.arrivals(model) / file.name)
        lacking = [
            f"{model.name}/{file.name}"
            for model in self._whole
            for file in model.files
            if not (store.installed(model) or (store.arrivals(model) / file.name).is_file())
        ]
        if self.is_a_voice and not lacking:
            store.obtain(self._whole[0], Job())
        key = "models.picked_some" if lacking else "models.picked"
        return Notice(key, name=self._name, files=", ".join(lacking))

    def _examine(self, path: Path) -> None:
        with path.open("wb") as file:
            file.writelines(self._content)
        self._path, checksum = path, sha256_of(path)
        self._whole: tuple[Model, ...] = WHISPER
        self._parts = [
            (model, file) for model in WHISPER for file in model.files if file.sha256 == checksum
        ]
        if named := _VOICE.match(self._name):
            self._whole = (voice := piper_voice(named[1]),)
            self._parts = [(voice, voice.files[0 if self._name.endswith(".json") else 1])]
        if not self._parts:
            self._require_vosk()

    def _require_vosk(self) -> None:
        model = VOSK[self._language]
        refusal = HostError("models.not_a_model", name=self._name, wanted=model.files[0].name)
        try:
            with zipfile.ZipFile(self._path) as archive:
                parts = archive.infolist()
        except (zipfile.BadZipFile, ValueError, NotImplementedError):
            raise refusal from None
        proof = next((each.filename for each in parts if each.filename.endswith(model.proof)), None)
        if not proof or sum(each.file_size for each in parts) > _LARGEST_UNPACKED_BYTES:
            raise refusal
        if not store.is_named_for(self._language, f"{proof}/{self._name}"):
            raise HostError("models.other_language", **refusal.details)
