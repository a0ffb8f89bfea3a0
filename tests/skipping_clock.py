"""The product, on a clock that is one second ahead for each byte of the file named first.

Once a file of that name with the suffix .stopped exists, the clock moves by those bytes alone.
"""

import runpy
import sys
from functools import cache
from pathlib import Path

from voice_host.runtime.clock import Clock

skipped, real_now = Path(sys.argv.pop(1)), Clock.now
stopped_now = cache(real_now)


def now(clock):
    running = real_now(clock)  # Unless it is asked, the clock takes the computer for asleep.
    is_stopped = skipped.with_suffix(".stopped").exists()
    return (stopped_now(clock) if is_stopped else running) + skipped.stat().st_size


Clock.now = now
runpy.run_module("voice_host", run_name="__main__")
