"""The system's clock and the tests' own keep the same contract."""

import queue
import threading
from contextlib import nullcontext

import pytest

from tests.rig.clock import MovedClock
from voice_host import timing


@pytest.mark.parametrize("clock", [nullcontext(), MovedClock().installed()], ids=["real", "moved"])
def test_a_wait_ends_with_its_condition_or_its_time(clock):
    items, answers = queue.SimpleQueue(), iter([False, False])
    items.put("first")
    with clock:
        assert [timing.take(items, None), timing.take(items, 0)] == ["first", None]
        assert timing.wait_until(lambda: next(answers, True), 3600)
        assert not timing.wait_until(lambda: False, 0)


def test_the_moved_clock_waits_for_what_a_moment_sets_off():
    clock, woken = MovedClock(["sleeper"]), []

    def sleep_twice():
        for _ in range(2):
            clock.wait_until(lambda: False, 60)
            woken.append(clock.now())

    threading.Thread(target=sleep_twice, name="sleeper", daemon=True).start()
    clock.settle()
    for seconds, expected in ((59, []), (1, [60]), (59, [60]), (2, [60, 121])):
        clock.jump(seconds)
        assert woken == expected
