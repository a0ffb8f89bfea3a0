"""Where the journals are, and what they are called."""

from pathlib import Path

from voice_host.errors import HostError
from voice_host.files.folders import data_folder

SUFFIX = ".jsonl"
IMPORTED = "_imported"


def games_folder() -> Path:
    return data_folder() / "games"


def stored_games() -> list[Path]:
    """Oldest first: a name begins with the game's number, which no change of the clock reorders."""
    numbered = (path for path in games_folder().glob(f"*{SUFFIX}") if game_number(path))
    return sorted(numbered, key=lambda path: (game_number(path), len(path.name), path.name))


def highest_number() -> int:
    return max(map(game_number, stored_games()), default=0)


def last_played_here() -> Path | None:
    own = [path for path in stored_games() if not path.stem.endswith(IMPORTED)]
    return max(own, key=game_number, default=None)


def game_number(path: Path) -> int:
    digits = path.stem.partition("_")[0]
    return int(digits) if digits.isascii() and digits.isdigit() else 0


def find_game(name: str) -> Path:
    """By its path, its name or its number."""
    return Path(name) if Path(name).is_file() else find_stored_game(name)


def find_stored_game(name: str) -> Path:
    for path in stored_games():
        if name in (path.stem, path.name) or name.lstrip("0") == str(game_number(path)):
            return path
    raise HostError("journal.no_such_game", name=name, folder=games_folder())
