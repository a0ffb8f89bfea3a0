"""Bringing a club's data over from where a Python from the Microsoft Store kept it.

It is copied, and the old folder left as it is: so a move that is cut short loses nothing.
"""

import shutil
from pathlib import Path

from filelock import FileLock

from voice_host.app.context import Context
from voice_host.config.editing import set_values
from voice_host.decks.store import DeckStore, read_decks
from voice_host.errors import HostError, Notice, cause, telling
from voice_host.files.folders import data_folder, former_data_folders
from voice_host.files.writing import make_private_folder, write_whole

_DONE = ".moved-in"
_NOT_DATA = ("Cache",)


def move_in(context: Context) -> None:
    home = data_folder()
    for former in former_data_folders():
        try:
            make_private_folder(home)
            with FileLock(home / ".moving-in.lock"):
                done = (home / _DONE).read_bytes() if (home / _DONE).exists() else b""
                entries = [each for each in former.glob("[!.]*") if each.name not in _NOT_DATA]
                stamp = (
                    f"{former} {max((e.stat().st_mtime for e in entries), default=0)}\n".encode()
                )
                if entries and stamp not in done:
                    _bring(context, entries, home)
                    write_whole(home / _DONE, done + stamp)
                    context.tell(Notice("system.moved_in", former=former, folder=home))
        except (OSError, HostError) as error:
            why = error if isinstance(error, HostError) else cause(error)
            context.tell(HostError("system.not_moved_in", former=former, folder=home, cause=why))


def _bring(context: Context, entries: list[Path], home: Path) -> None:
    # Games last: their import makes a register, which would keep the old one out.
    for entry in sorted(entries, key=lambda each: each.name == "games"):
        if not (home / entry.name).exists():
            _copy(entry, home / entry.name)
        elif entry.name == "games":
            _merge_games(context, entry)
        elif entry.name == "decks":
            for path in sorted(entry.glob("*.json")):
                with telling(context.tell):
                    DeckStore().take_in(read_decks(path))
    with telling(context.tell):  # The settings name the host's numbers by their whole path.
        named = context.loaded().settings.speech.recordings
        if named and named.resolve() in map(Path.resolve, entries):
            set_values(context.config_path, {"speech.recordings": str(home.resolve() / named.name)})


def _copy(source: Path, target: Path) -> None:
    if source.is_file():
        write_whole(target, source.read_bytes(), private=True)
        return
    draft = target.with_name(f".{target.name}.part")
    shutil.rmtree(draft, ignore_errors=True)
    make_private_folder(draft)
    for inner in source.glob("[!.]*"):
        _copy(inner, draft / inner.name)
        shutil.copystat(inner, draft / inner.name)
    draft.rename(target)


def _merge_games(context: Context, folder: Path) -> None:
    from voice_host.app.transfer import files_at, import_games

    if any(folder.glob("*.jsonl")):
        for message in import_games(context, files_at([folder])).left_out:
            if message.key != "games.already":
                context.tell(message)
