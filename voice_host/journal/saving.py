"""Get an evening's journals onto the disk, and hold on to those that it refuses."""

import tempfile
from pathlib import Path

from voice_host.errors import HostError, Notice, Tell, cause
from voice_host.journal.folder import SUFFIX, games_folder
from voice_host.journal.writer import Journal


class SaveQueue:
    def __init__(self, tell: Tell) -> None:
        self._tell = tell
        self._open: Journal | None = None
        self.unsaved: list[Journal] = []
        """Oldest first, and saved in that order, so that the games' numbers follow their play."""

    def keep(self, journal: Journal) -> None:
        """Save its new lines. If the disk refuses, the host is told once."""
        was_saved = not self.unsaved
        if journal not in self.unsaved:
            self.unsaved.append(journal)
        self._open = journal
        self._save(was_saved=was_saved)

    def retry(self) -> None:
        self._save(was_saved=not self.unsaved)

    def release(self, journal: Journal) -> None:
        """No more will be added. It stays open for as long as it is unsaved."""
        self._open = None
        if journal not in self.unsaved:
            journal.close()

    def rescue(self) -> None:
        """The last chance: what the games folder still refuses goes to the temporary one."""
        if not self.unsaved:
            return
        try:
            folder = Path(tempfile.mkdtemp(prefix="voice-host-games-"))
            for number, journal in enumerate(self.unsaved, 1):
                (folder / f"{number}{SUFFIX}").write_bytes(journal.content())
        except OSError as error:
            self._tell(HostError("journal.lost", count=len(self.unsaved), cause=cause(error)))
        else:
            self._tell(HostError("journal.rescued", count=len(self.unsaved), folder=folder))
        for journal in self.unsaved:
            journal.give_up()

    def _save(self, *, was_saved: bool) -> None:
        try:
            while self.unsaved:
                self.unsaved[0].save()
                if (saved := self.unsaved.pop(0)) is not self._open:
                    saved.close()
        except OSError as error:
            if was_saved:
                self._tell(
                    HostError("journal.unwritable", folder=games_folder(), cause=cause(error))
                )
        else:
            if not was_saved:
                self._tell(Notice("journal.saved_again"))
