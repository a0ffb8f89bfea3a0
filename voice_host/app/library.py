"""The stored games, each read once: an index keeps its protocol until its journal changes."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from pydantic import TypeAdapter

from voice_host.club.names import name_key
from voice_host.conductor.record import Correction, Record
from voice_host.engine.state import Stage
from voice_host.errors import HostError, Notice, Tell, telling
from voice_host.files.reading import reading_from
from voice_host.files.writing import write_whole
from voice_host.journal.folder import GAMES
from voice_host.journal.reader import StoredGame, read_game
from voice_host.paper.protocol import Head, Protocol, Remark, protocol

_INDEX = ".index-5.json"
"""Change the number with anything that changes a stored game's protocol."""
_WITH_NO_SEAT = {"correct_shot": "correct_miss", "correct_count": "correct_lift"}


@dataclass
class Shelved:
    """A protocol, and what tells its game from the others."""

    protocol: Protocol
    identity: str
    size: int
    has_begun: bool = True
    is_closed: bool = False
    ending: tuple[int, ...] = ()
    """The checksums from its end on. A copy with later corrections has these, and then more."""
    source: str = ""
    """Its file, if it is not one of the stored games."""

    @property
    def label(self) -> str | Notice:
        return self.source or self.protocol.title

    def is_later_than(self, copy: "Shelved") -> bool:
        if self.ending or copy.ending:
            return len(self.ending) > len(copy.ending)
        return self.size > copy.size

    def agrees_with(self, copy: "Shelved") -> bool:
        return all(ours == theirs for ours, theirs in zip(self.ending, copy.ending, strict=False))


_Stamp = tuple[int, int]
_Index = TypeAdapter(dict[str, tuple[_Stamp, Shelved]])


def protocol_of(record: Record, title: str, started: str | None) -> Protocol:
    sheet = protocol(record.game, record.setup.scoring, record.setup.names, title, started)
    if record.version > 1:  # The sheet of an older game stays as it was.
        sheet.remarks += [_remark(correction) for correction in record.corrections]
    return sheet


def shelved(stored: StoredGame) -> Shelved:
    record, header = stored.record, stored.header
    sheet = protocol_of(record, stored.path.stem, header.started)
    ended = stored.ended if sheet.winner else None
    sheet.head = Head(header.club, header.table, header.judge, ended, header.fixture)
    if "roles" in stored.corrected_later:
        sheet.remarks = [remark for remark in sheet.remarks if remark.kind not in ("deck", "roles")]
    for seat, name in stored.first_holders.items():
        if name_key(name) != name_key(record.setup.names[seat - 1]):
            sheet.remarks.append(Remark("handed_over", seat, former_name=name))
    sheet.remarks += [Remark(f"later.{what}") for what in stored.corrected_later]
    has_begun = record.game.table.stage is not Stage.SETUP
    ending = tuple(stored.checksums_from_the_end)
    source = "" if stored.path.parent in (GAMES.folder, *GAMES.spare_folders) else str(stored.path)
    return Shelved(sheet, stored.identity, stored.size, has_begun, record.closed, ending, source)


def stored_protocols(tell: Tell) -> list[Shelved]:
    """Oldest first, each game once. Damaged journals and copies are reported and left out."""
    known, index = _read_index(), {}
    for path in GAMES.journals():
        with telling(tell):
            stamp = _stamp(path)
            is_known = path.name in known and known[path.name][0] == stamp
            index[path.name] = known[path.name] if is_known else (stamp, shelved(read_game(path)))
    if index != known:
        with suppress(HostError):  # Without the index, the next reading is only slower.
            write_whole(GAMES.folder / _INDEX, _Index.dump_json(index), private=True)
    return without_copies((game for _, game in index.values() if game.has_begun), tell)


def without_copies(games: Iterable[Shelved], tell: Tell) -> list[Shelved]:
    """The copy with the latest corrections counts; of two that were corrected apart, the first."""
    kept: dict[str, Shelved] = {}
    for game in games:
        first = kept.setdefault(game.identity, game)
        if first is game:
            continue
        if not game.agrees_with(first):
            key = "games.copy_differs"
        elif game.is_later_than(first):
            key, kept[game.identity] = "games.copy_is_later", game
        else:
            key = "games.copy"
        tell(Notice(key, copy=game.label, name=first.label))
    return list(kept.values())


def _remark(correction: Correction) -> Remark:
    command = correction.command
    seat = command.args.get("seat")
    kind = command.name if seat else _WITH_NO_SEAT.get(command.name, command.name)
    return Remark(kind, seat, correction.day)


def _stamp(path: Path) -> _Stamp:
    with reading_from(path):
        status = path.stat()
    return status.st_size, status.st_mtime_ns


def _read_index() -> dict[str, tuple[_Stamp, Shelved]]:
    try:
        return _Index.validate_json((GAMES.folder / _INDEX).read_bytes())
    except (OSError, ValueError):
        return {}
