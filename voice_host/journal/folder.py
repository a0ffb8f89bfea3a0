"""Where the journals are, and what they are called."""

from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from voice_host.errors import HostError
from voice_host.files.folders import data_folder, spare_folders

SUFFIX = ".jsonl"
IMPORTED = "_imported"


class Shelf(NamedTuple):
    """Journals of one kind. A name begins with a number, which no change of the clock reorders."""

    name: str
    suffix: str

    @property
    def folder(self) -> Path:
        return data_folder() / self.name

    @property
    def spare_folders(self) -> list[Path]:
        return [folder / self.name for folder in spare_folders()]

    def journals(self) -> list[Path]:
        """Oldest first. A copy stands for its journal if it has more in it."""
        by_name = {path.name: path for path in self.at_home()}
        for copy in self.copies():
            with suppress(OSError):  # It has just been brought back.
                if copy.stat().st_size > by_name.setdefault(copy.name, copy).stat().st_size:
                    by_name[copy.name] = copy
        return sorted(by_name.values(), key=_order)

    def at_home(self) -> list[Path]:
        return self._in(self.folder)

    def copies(self) -> list[Path]:
        return sorted((path for each in self.spare_folders for path in self._in(each)), key=_order)

    def highest_number(self) -> int:
        return max(map(game_number, self.journals()), default=0)

    def _in(self, folder: Path) -> list[Path]:
        return [path for path in folder.glob(f"*{self.suffix}") if game_number(path)]


GAMES = Shelf("games", SUFFIX)
EVENINGS = Shelf("evenings", ".journal")
"""With a suffix of their own, so that the import of a whole data folder passes them over."""


def last_played_here() -> Path | None:
    own = [path for path in GAMES.journals() if not path.stem.endswith(IMPORTED)]
    return max(own, key=game_number, default=None)


def game_number(path: Path) -> int:
    digits = path.stem.partition("_")[0]
    return int(digits) if digits.isascii() and digits.isdigit() else 0


def find_game(name: str) -> Path:
    """By its path, its name or its number."""
    return Path(name) if Path(name).is_file() else find_stored_game(name)


def find_stored_game(name: str) -> Path:
    for path in GAMES.journals():
        if name in (path.stem, path.name) or name.lstrip("0") == str(game_number(path)):
            return path
    raise HostError("journal.no_such_game", name=name, folder=GAMES.folder)


def _order(path: Path) -> tuple[int, int, str]:
    return game_number(path), len(path.name), path.name
