"""A command that ends by itself, run in the test's own process, which spares starting another."""

import gc
import subprocess
import sys
import tempfile
from pathlib import Path
from unittest import mock

from tests.rig.clock import MovedClock
from voice_host.cli.main import run_command


def voice_host(*arguments, typed=""):
    """The clock stands still. Where the process itself is the subject, use tools.driving."""
    with tempfile.TemporaryDirectory() as folder:
        given, output, errors = (Path(folder, name) for name in ("given", "output", "errors"))
        given.write_text(typed, "utf-8")
        with (
            given.open(encoding="utf-8") as stdin,
            output.open("w", encoding="utf-8") as stdout,
            errors.open("w", encoding="utf-8") as stderr,
            mock.patch.multiple(sys, stdin=stdin, stdout=stdout, stderr=stderr),
            mock.patch.object(sys, "argv", ["voice-host", *map(str, arguments)]),
            MovedClock().installed(),
        ):
            try:
                run_command()
            except SystemExit as ending:
                status = ending.code
            finally:
                gc.unfreeze()
        printed = (path.read_text("utf-8") for path in (output, errors))
        return subprocess.CompletedProcess(arguments, status, *printed)
