"""Waiting for other threads and processes. No test passes or fails by how long that takes."""

import time

POLL_SECONDS = 0.004
HUNG_AFTER_SECONDS = 120
"""Only ends a test that has already failed."""


def until(find, explain=lambda: "it never happened"):
    """What `find` returns, once that is true."""
    deadline = time.monotonic() + HUNG_AFTER_SECONDS
    while not (found := find()):
        assert time.monotonic() < deadline, explain()
        time.sleep(POLL_SECONDS)
    return found
