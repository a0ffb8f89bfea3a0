"""Fetching a model's files. What has arrived is kept, and any later try goes on from there."""

import hashlib
from collections.abc import Callable
from contextlib import closing
from functools import reduce
from pathlib import Path

from voice_host.errors import HostError, Message, Notice
from voice_host.files.folders import model_folders
from voice_host.jobs import Job
from voice_host.models.catalog import WHISPER, File, Model
from voice_host.models.transfer import pieces

_MOST_TIMES_THE_SIZE = 3  # The catalog knows a voice's size only roughly.


def download(model: Model, folder: Path, job: Job) -> None:
    """A file has its own name in `folder` only once it is whole and right."""
    folder.mkdir(parents=True, exist_ok=True)
    if model in WHISPER:
        whole = sum(each.megabytes for each in WHISPER)
        job.begin(Notice("models.fetching_part", part=WHISPER.index(model) + 1, megabytes=whole))
    else:
        job.begin(Notice("models.fetching", name=model.name, megabytes=model.megabytes))
    for file in model.files:
        if not (folder / file.name).is_file():
            _from_any_address(model, file, folder, job)


def sha256_of(path: Path) -> str:
    with path.open("rb") as content:
        return hashlib.file_digest(content, "sha256").hexdigest()


def _from_any_address(model: Model, file: File, folder: Path, job: Job) -> None:
    draft, failures = folder / f"{file.name}.part", list[Message]()
    others = sum(path.stat().st_size for path in folder.iterdir() if path != draft)

    def has_grown_to(size: int) -> None:
        share = (others + size) / (model.megabytes * 1e6)
        if share > _MOST_TIMES_THE_SIZE:
            raise HostError("download.wrong_bytes")
        job.advance(share)

    if _size(draft):
        job.advance((others + _size(draft)) / (model.megabytes * 1e6))
    for address in model.addresses(file):
        try:
            _fetch(address, file, draft, job, has_grown_to)
        except HostError as problem:
            failures.append(problem)
        else:
            draft.replace(folder / file.name)
            return
    raise HostError(
        "models.no_download",
        name=model.name,
        cause=reduce(lambda one, other: Notice("download.both", one=one, other=other), failures),
        addresses="\n".join(model.addresses(each)[-1] for each in model.files),
        folder=model_folders()[0] / (f"{model.name}-source" if model.kind == "whisper" else ""),
    )


def _fetch(
    address: str, file: File, draft: Path, job: Job, has_grown_to: Callable[[int], None]
) -> None:
    """A line that breaks is taken up again for as long as each try gets further."""
    may_blame_the_draft = _size(draft) > 0
    while True:
        had = _size(draft)
        try:
            stated = _go_on(address, draft, job, has_grown_to)
            if not _size(draft) or (file.sha256 or stated) not in (None, sha256_of(draft)):
                raise HostError("download.wrong_bytes")
            return
        except HostError as problem:
            if problem.key == "download.wrong_bytes":
                draft.unlink()
                if not may_blame_the_draft:
                    raise
                may_blame_the_draft = False
            elif problem.key != "download.cut_off" or _size(draft) <= had:
                raise


def _go_on(address: str, draft: Path, job: Job, has_grown_to: Callable[[int], None]) -> str | None:
    """Returns the checksum that the server states."""
    draft.touch()
    start = max(0, _size(draft) - 1)  # A server refuses to send nothing, were the draft whole.
    stated, end = None, None
    with draft.open("r+b") as content, closing(pieces(address, start, job)) as arriving:
        for piece in arriving:
            content.seek(piece.start)
            stated, end = piece.sha256, piece.start + content.write(piece.content)
            has_grown_to(end)
        content.truncate(end or 0)
    return stated


def _size(path: Path) -> int:
    return path.stat().st_size if path.exists() else 0
