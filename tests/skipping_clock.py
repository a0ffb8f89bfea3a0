"""The product, on a clock that is one second ahead for each byte of the file named first."""

import runpy
import sys
from pathlib import Path

from voice_host.runtime.clock import Clock

skipped, real_now = Path(sys.argv.pop(1)), Clock.now
Clock.now = lambda clock: real_now(clock) + skipped.stat().st_size
runpy.run_module("voice_host", run_name="__main__")
