"""Where a model is, and putting one there whole or not at all."""

import json
import re
import shutil
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import BaseFileLock, FileLock, Timeout

from voice_host.child import Child, CrashError
from voice_host.errors import HostError, Notice, cause
from voice_host.files.archives import DAMAGE
from voice_host.files.folders import model_folders
from voice_host.jobs import Job
from voice_host.models.catalog import Model
from voice_host.models.download import download

_LOCK_POLL_SECONDS = 0.2


def installed(model: Model) -> Path | None:
    places = (folder / model.name for folder in model_folders())
    return next((place for place in places if (place / model.proof).is_file()), None)


def installed_vosk(language: str) -> Path | None:
    """Any Vosk model for the language, also one that the catalog does not know."""
    for folder in model_folders():
        for proof in sorted([*folder.glob("*/am/final.mdl"), *folder.glob("*/*/am/final.mdl")]):
            name = proof.relative_to(folder).parts[0]
            if is_named_for(language, name) and not name.startswith("."):
                return proof.parents[1]
    return None


def is_named_for(language: str, name: str) -> bool:
    return language in re.split(r"[-_./]", name)


def arrivals(model: Model) -> Path:
    """Where its files gather. Nothing is loaded from there."""
    return model_folders()[0] / f".{model.name}.part" / "download"


def files_at_hand(model: Model) -> Path | None:
    """The folder that holds all the model's files, just as the hub has them."""
    by_hand = (place for each in model_folders() for place in (each, each / f"{model.name}-source"))
    for place in (arrivals(model), *by_hand):
        if all((place / file.name).is_file() for file in model.files):
            return place
    return None


def obtain(model: Model, job: Job) -> Path:
    """Install the model unless it is there: from the files at hand, or else from the network."""
    if place := installed(model):
        return place
    with changing(model, job):
        if not installed(model):
            if not (source := files_at_hand(model)):
                download(model, source := arrivals(model), job)
            job.begin(Notice("models.installing", name=model.name))
            install(model, source)
    return model_folders()[0] / model.name


@contextmanager
def changing(model: Model, job: Job) -> Iterator[None]:
    """Another window may be at the same work."""
    folder = model_folders()[0]
    try:
        folder.mkdir(parents=True, exist_ok=True)
        lock = FileLock(folder / f".{model.name}.lock")
        if not _try_to_take(lock):
            job.begin(Notice("models.elsewhere", name=model.name))
            while not _try_to_take(lock):
                job.wait_until(lambda: False, _LOCK_POLL_SECONDS)
        try:
            yield
        finally:
            lock.release()
    except (CrashError, *DAMAGE) as error:
        raise HostError(
            "models.not_installed", name=model.name, folder=folder, cause=cause(error)
        ) from error


def install(model: Model, source: Path) -> None:
    work, place = arrivals(model).parent, model_folders()[0] / model.name
    built = _build(model, source, work / "model")
    shutil.rmtree(place, ignore_errors=True)
    built.rename(place)
    shutil.rmtree(work, ignore_errors=True)


def _try_to_take(lock: BaseFileLock) -> bool:
    with suppress(Timeout):
        lock.acquire(blocking=False)
    return lock.is_locked


def _build(model: Model, source: Path, target: Path) -> Path:
    shutil.rmtree(target, ignore_errors=True)
    target.mkdir(parents=True)
    files = [source / file.name for file in model.files]
    if model.kind == "vosk":
        with zipfile.ZipFile(files[0]) as archive:
            archive.extractall(target)
        proof = next(target.glob(f"**/{model.proof}"), None)
        if proof is None:
            raise zipfile.BadZipFile(f"no {model.proof} in {files[0].name}")
        return proof.parents[1]
    if model.kind == "whisper":
        # In a child, which gives back the gigabyte or two that converting takes.
        converter = Child(
            "voice_host.models.whisper_convert:install", source, target, timeout_seconds=900
        )
        converter.start()
        converter.close()
    else:
        if source == arrivals(model) and not _is_a_voice(*files):
            shutil.rmtree(source)
            raise HostError("models.not_a_voice", name=model.name)
        for file in files:
            shutil.copyfile(file, target / file.name)
    return target


def _is_a_voice(description: Path, network: Path) -> bool:
    """A voice has no checksum of ours, and not every hub states one."""
    import onnx

    try:
        has_graph = onnx.load_model_from_string(network.read_bytes()).HasField("graph")
        return has_graph and "phoneme_id_map" in json.loads(description.read_bytes())
    except Exception:  # Protobuf's errors are its own.
        return False
