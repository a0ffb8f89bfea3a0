"""The one policy for a disk that refuses: journals wait in memory and in a spare folder."""

from contextlib import suppress
from pathlib import Path

from voice_host.errors import HostError, Notice, Tell, cause
from voice_host.journal.folder import EVENINGS, GAMES
from voice_host.journal.format import Line
from voice_host.journal.writer import Journal, bring_home


class SaveQueue:
    def __init__(self, tell: Tell) -> None:
        self._tell = tell
        self._unsaved: list[Journal] = []
        """Oldest first, and saved in that order, so that the games' numbers follow their play."""
        self._released: list[Journal] = []
        self.trouble: HostError | None = None
        """Where the unsaved lines are, if there are any."""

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
        """The host is told whenever the state of things changes."""
        was, trouble = self.trouble, None
        try:
            while self._unsaved:
                self._unsaved[0].save()
                if (saved := self._unsaved.pop(0)) in self._released:
                    self._released.remove(saved)
                    saved.close()
        except OSError as error:
            copies = [journal.keep_a_copy() for journal in self._unsaved]
            key = "journal.in_spare_folder" if all(copies) else "journal.unwritable"
            spare = copies[0] and copies[0].parents[1]
            trouble = HostError(key, folder=GAMES.folder, cause=cause(error), spare=spare)
        if (was and was.key) != (trouble and trouble.key):
            self._tell(trouble or Notice("journal.saved_again"))
        self.trouble = trouble

    def close(self) -> None:
        for journal in self._unsaved:
            journal.close()


def bring_back_copies(tell: Tell) -> None:
    """Those that an earlier run left in a spare folder. Until then they are read from there."""
    brought = 0
    waiting: list[Path] = []
    for shelf in (GAMES, EVENINGS):
        for copy in shelf.copies():
            with suppress(HostError):  # Another run is still writing it.
                try:
                    bring_home(shelf, copy)
                    brought += shelf is GAMES
                except OSError:
                    waiting.append(copy)
    if brought:
        tell(Notice("journal.brought_back", count=brought))
    if waiting:
        tell(Notice("journal.still_spare", folder=GAMES.folder, spare=waiting[0].parents[1]))
