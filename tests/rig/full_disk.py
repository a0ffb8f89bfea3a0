"""A data folder that refuses to be written to."""

import errno
from pathlib import Path

from voice_host.files import writing
from voice_host.files.folders import data_folder
from voice_host.journal import writer


class FullDisk:
    """A journal's write fails after its first few bytes, until `is_full` is cleared."""

    def __init__(self, monkeypatch, *, has_spare=False):
        self.is_full, self.has_spare = True, has_spare
        disk, really_open, really_replace = self, writer.open_private, writing._replace

        class File:
            def __init__(self, path):
                self._path, self._file = path, really_open(path)

            def __getattr__(self, name):
                return getattr(self._file, name)

            def write(self, content):
                if disk.is_full:
                    self._file.write(content[:9])
                disk.refuse(self._path)
                return self._file.write(content)

        monkeypatch.setattr(writer, "open_private", File)
        monkeypatch.setattr(
            writing,
            "_replace",
            lambda path, draft: self.refuse(path) or really_replace(path, draft),
        )

    def refuse(self, path):
        if self.is_full and (Path(path).is_relative_to(data_folder()) or not self.has_spare):
            raise OSError(errno.ENOSPC, "No space left on device")
