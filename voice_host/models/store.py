"""Where a model is, and putting one there whole or not at all."""

import hashlib
import logging
import re
import shutil
import threading
import zipfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock

from voice_host.background import meanwhile
from voice_host.child import Child, CrashError
from voice_host.errors import HostError, Notice, Tell, cause
from voice_host.files.folders import model_folders
from voice_host.models.catalog import File, Model

DownloadProgress = Callable[[Model, float], None]
"""Gets the share of a download that has arrived, on any thread."""
_WATCH_SECONDS = 0.3


def installed(model: Model) -> Path | None:
    places = (folder / model.name for folder in model_folders())
    return next((place for place in places if (place / model.proof).is_file()), None)


def installed_vosk(language: str) -> Path | None:
    """Any Vosk model for the language, also one that the catalog does not know."""
    for folder in model_folders():
        for proof in sorted([*folder.glob("*/am/final.mdl"), *folder.glob("*/*/am/final.mdl")]):
            name = proof.relative_to(folder).parts[0]
            if language in re.split(r"[-_.]", name) and not name.startswith("."):
                return proof.parents[1]
    return None


def brought_by_hand(model: Model) -> Path | None:
    """The folder that holds the model's files just as the hub has them."""
    for folder in model_folders():
        for place in (folder, folder / f"{model.name}-source"):
            if all((place / Path(file.path).name).is_file() for file in model.files):
                return place
    return None


def no_progress(_model: Model, _share: float) -> None:
    pass


def obtain(model: Model, tell: Tell, progress: DownloadProgress = no_progress) -> Path:
    """Install the model unless it is there: from files brought by hand, or else from the hub."""
    if place := installed(model):
        return place
    key = "models.installing" if brought_by_hand(model) else "models.fetching"
    tell(Notice(key, name=model.name, megabytes=model.megabytes))
    folder = model_folders()[0]
    work = folder / f".{model.name}.part"
    try:
        work.mkdir(parents=True, exist_ok=True)
        with FileLock(folder / f".{model.name}.lock"):
            if not installed(model):
                with _watched(model, work / "download", progress):
                    source = brought_by_hand(model) or _download(model, work / "download")
                built = _build(model, source, work / "model")
                shutil.rmtree(folder / model.name, ignore_errors=True)
                built.rename(folder / model.name)
            shutil.rmtree(work, ignore_errors=True)
    except (OSError, zipfile.BadZipFile, CrashError) as error:
        raise HostError(
            "models.not_installed", name=model.name, folder=folder, cause=cause(error)
        ) from error
    return folder / model.name


@contextmanager
def _watched(model: Model, folder: Path, progress: DownloadProgress) -> Iterator[None]:
    """By the bytes on the disk, which is the same for each of the hub's ways to download."""

    def watch(ended: threading.Event) -> None:
        while not ended.wait(_WATCH_SECONDS):
            with suppress(OSError):  # A file is renamed when it is whole.
                size = sum(path.stat().st_size for path in folder.rglob("*") if path.is_file())
                progress(model, min(1.0, size / (model.megabytes * 1e6)))

    progress(model, 0.0)
    with meanwhile("download", watch):
        yield
    progress(model, 1.0)


def _download(model: Model, folder: Path) -> Path:
    """An interrupted download stays in `folder`, which nothing loads from."""
    import huggingface_hub as hub

    logging.getLogger("huggingface_hub").setLevel(logging.ERROR)
    for file in model.files:
        try:
            # Asked first because it fails at once without a network, where a download would retry.
            about = hub.get_hf_file_metadata(
                hub.hf_hub_url(model.repository, file.path), timeout=60
            )
            path = Path(hub.hf_hub_download(model.repository, file.path, local_dir=folder))
        except Exception as error:  # The hub's client raises its HTTP library's errors too.
            why = cause(error).removesuffix(": None.")  # The hub's word for a missing explanation.
            raise HostError("models.no_download", name=model.name, cause=why) from error
        _verify(model, file, path, about.etag or "", about.size)
    return path.parent


def _verify(model: Model, file: File, path: Path, hub_checksum: str, size: int | None) -> None:
    wanted = file.sha256 or (hub_checksum if len(hub_checksum) == 64 else None)
    with path.open("rb") as content:
        found = hashlib.file_digest(content, "sha256").hexdigest()
    if (wanted and found != wanted) or (size and path.stat().st_size != size):
        path.unlink()
        raise HostError("models.wrong_checksum", name=model.name, file=path.name)


def _build(model: Model, source: Path, target: Path) -> Path:
    shutil.rmtree(target, ignore_errors=True)
    target.mkdir()
    files = [source / Path(file.path).name for file in model.files]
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
        for file in files:
            shutil.copyfile(file, target / file.name)
    return target
