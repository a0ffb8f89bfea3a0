"""The one policy for a disk that refuses: journals wait in memory, and the host is told once."""

import tempfile
from pathlib import Path

from voice_host.errors import HostError, Notice, Tell, cause
from voice_host.journal.folder import EVENINGS, GAMES
from voice_host.journal.format import Line
from voice_host.journal.writer import Journal


class SaveQueue:
    def __init__(self, tell: Tell) -> None:
        self._tell = tell
        self._unsaved: list[Journal] = []
        """Oldest first, and saved in that order, so that the games' numbers follow their play."""
        self._released: list[Journal] = []
        self.is_saved = True

    @property
    def unsaved_games(self) -> int:
        return sum(journal.shelf is GAMES for journal in self._unsaved)

    def add(self, journal: Journal, line: Line) -> None:
        journal.add(line)
        if journal not in self._unsaved:
            self._unsaved.append(journal)

    def release(self, journal: Journal) -> None:
        """No more will be added. It stays open for as long as it is unsaved."""
        if journal in self._unsaved:
            self._released.append(journal)
        else:
            journal.close()

    def save(self) -> None:
        try:
            while self._unsaved:
                self._unsaved[0].save()
                if (saved := self._unsaved.pop(0)) in self._released:
                    self._released.remove(saved)
                    saved.close()
        except OSError as error:
            if self.is_saved:
                self._tell(HostError("journal.unwritable", folder=GAMES.folder, cause=cause(error)))
        if not (self.is_saved or self._unsaved):
            self._tell(Notice("journal.saved_again"))
        self.is_saved = not self._unsaved

    def rescue(self) -> None:
        """The last chance: what the data folder still refuses goes to the temporary one."""
        if not self._unsaved:
            return
        try:
            folder = Path(tempfile.mkdtemp(prefix="voice-host-games-"))
            for number, journal in enumerate(self._unsaved, 1):
                content, shelf = journal.content(), journal.shelf
                copy = folder / f"{shelf.highest_number() + number:04}{shelf.suffix}"
                copy.write_bytes(content)
                if shelf is EVENINGS and b'"roster"' in content:  # Or it has no names to lose.
                    self._tell(HostError("journal.rescued_evening", path=copy, folder=shelf.folder))
        except OSError as error:
            self._tell(HostError("journal.lost", count=self.unsaved_games, cause=cause(error)))
        else:
            if self.unsaved_games:
                self._tell(HostError("journal.rescued", count=self.unsaved_games, folder=folder))
        for journal in self._unsaved:
            journal.give_up()
