"""The process behind a `Program`. It connects first, so that a failed import hangs no test."""

import importlib
import sys
from multiprocessing.connection import Client

test = Client(sys.argv.pop(1))
importlib.import_module("tests.rig.world").run(test)
