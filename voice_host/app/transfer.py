"""Carry finished games from one laptop to another."""

import io
import zipfile
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple

from voice_host.app.context import Context
from voice_host.app.downloads import Download
from voice_host.app.library import Shelved, shelved, stored_protocols
from voice_host.app.players import remember_stored_players
from voice_host.club.names import tidy
from voice_host.errors import HostError, Message, Notice, telling
from voice_host.files.archives import opened_archive, unpacked
from voice_host.files.reading import KILOBYTE, read_bytes
from voice_host.files.writing import write_whole
from voice_host.journal.folder import GAMES, IMPORTED, SUFFIX, game_number
from voice_host.journal.format import LARGEST_JOURNAL_BYTES
from voice_host.journal.reader import parse_game
from voice_host.journal.writer import claimed, numbering_games
from voice_host.paper.rating import Season, day_of

_LARGEST_ARCHIVE_BYTES = 256 * 1024 * KILOBYTE
_MOST_GAMES = 20_000


class Brought(NamedTuple):
    """A journal, or an archive of them. `path` gives its kind, and its name in messages."""

    path: Path
    content: bytes


@dataclass
class ImportReport:
    added: int = 0
    updated: int = 0
    """Games that were here already, and came with later lines."""
    left_out: list[Message] = field(default_factory=list)
    has_errors: bool = False


def export_games(context: Context, season: Season | None = None) -> Download:
    season = season or Season()
    games = [game.protocol for game in stored_protocols(context.tell)]
    names = {game.game for game in games if game.winner and season.includes(game.started)}
    if not names:
        raise HostError("rating.no_games")
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for path in GAMES.journals():
            if path.stem in names:
                archive.writestr(path.name, read_bytes(path, LARGEST_JOURNAL_BYTES))
    return Download("games.zip", file.getvalue())


def files_at(paths: Iterable[Path]) -> Iterator[Brought]:
    """A folder stands for the journals in it and below it."""
    for path in paths:
        files = sorted(path.rglob(f"[!.]*{SUFFIX}")) if path.is_dir() else [path]
        if not files:
            raise HostError("games.none_in", path=path)
        yield from (Brought(file, read_bytes(file, _LARGEST_ARCHIVE_BYTES)) for file in files)


def games_in(context: Context, files: Iterable[Brought]) -> list[Shelved]:
    """Read, but not stored."""
    games = []
    for path, content in (journal for file in files for journal in _journals(file)):
        with telling(context.tell):
            games.append(shelved(parse_game(content, path)))
    return games


def import_games(context: Context, files: Iterable[Brought]) -> ImportReport:
    """Each journal is taken or left out by itself, and no line stored here is ever dropped."""
    with numbering_games():
        importer = _Importer(context)
        for file in files:
            try:
                for journal in _journals(file):
                    importer.take(journal)
            except HostError as problem:
                importer.refuse(problem)
    if importer.report.added:
        remember_stored_players(context)
    return importer.report


class _Importer:
    def __init__(self, context: Context) -> None:
        self.report = ImportReport()
        self._last_number = GAMES.highest_number()
        paths = {path.stem: path for path in GAMES.journals()}
        games = stored_protocols(context.tell)
        self._stored = {game.identity: paths[game.protocol.game] for game in games}

    def take(self, journal: Brought) -> None:
        try:
            game = parse_game(journal.content, journal.path)
            content = journal.content[: game.size].replace(b"\r", b"") + b"\n"
            if not game.record.game.table.winner:
                self.report.left_out.append(Notice("games.unfinished", path=journal.path))
                return
            if ours := self._stored.get(game.identity):
                self._update(ours, replace(game, path=ours).title, content)
                return
            label = f"{day_of(game.header.started)}{IMPORTED}"
            path = GAMES.folder / f"{self._last_number + 1:04}_{label}{SUFFIX}"
            write_whole(path, content, private=True)
        except HostError as problem:
            self.refuse(problem)
            return
        self._stored[game.identity], self._last_number = path, game_number(path)
        self.report.added += 1

    def refuse(self, problem: HostError) -> None:
        self.report.left_out.append(problem)
        self.report.has_errors = True

    def _update(self, path: Path, title: Notice, content: bytes) -> None:
        ours = read_bytes(path, LARGEST_JOURNAL_BYTES).replace(b"\r", b"")
        if ours.startswith(content.rstrip()):
            self.report.left_out.append(Notice("games.already", name=title))
            return
        with claimed(path):
            if not content.startswith(ours):
                raise HostError("games.diverged", name=title)
            write_whole(path, content, private=True)
        self.report.updated += 1


def _journals(file: Brought) -> Iterator[Brought]:
    if file.path.suffix.lower() != ".zip":
        yield file
        return
    damaged = HostError("games.damaged_archive", path=file.path)
    with opened_archive(file.content, damaged) as archive:
        parts = [p for p in archive.infolist() if Path(p.filename).match(f"[!.]*{SUFFIX}")]
        sizes = [part.file_size for part in parts]
        if not parts:
            raise HostError("games.none_in", path=file.path)
        is_huge = sum(sizes) > _LARGEST_ARCHIVE_BYTES or max(sizes) > LARGEST_JOURNAL_BYTES
        if is_huge or len(parts) > _MOST_GAMES:
            raise HostError("games.huge_archive", path=file.path, most=_MOST_GAMES)
        for part in parts:
            name = tidy(Path(part.filename).name)
            yield Brought(file.path / name, unpacked(archive, part))
