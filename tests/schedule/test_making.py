import random
from collections import Counter
from itertools import pairwise
from statistics import pstdev

import pytest

from tests.helpers import complaint
from tests.rig.tournaments import FIELD, quick_schedule
from voice_host.app.schedules import make_schedule
from voice_host.schedule.making import Wishes, possible_games


@pytest.mark.parametrize("players", range(10, 61))
def test_every_field_gets_equal_games_seats_and_rests(players):
    chance = random.Random(players)
    games, tables = chance.choice(possible_games(players)[:3]), chance.randint(1, players // 10)
    schedule = quick_schedule(players, games, tables, seed=players)
    assert {len(each) for each in schedule.rounds[:-1]} <= {tables}
    numbers = range(1, len(schedule.rounds) + 1)
    played = Counter(dict.fromkeys(schedule.players, 0))
    for number in numbers:
        seated = [name for names in schedule.names_in(number) for name in names]
        assert sorted(seated + schedule.out_of(number)) == sorted(FIELD[:players])
        played.update(seated)
        assert max(played.values()) - min(played.values()) <= 1
    assert set(played.values()) == {games}
    seats = Counter(each for *_, names in schedule.games for each in enumerate(names))
    times = {seats[seat, name] for seat in range(10) for name in schedule.players}
    assert times <= {games // 10, -(-games // 10)}
    for before, after in pairwise(set(schedule.out_of(number)) for number in numbers):
        unavoidable = max(0, len(before) + len(after) - players)
        assert len(before & after) == unavoidable or players == 20 * tables


def test_with_exactly_half_resting_the_two_halves_still_meet():
    assert min(quick_schedule(20, 10, tables=1, steps=20_000).meetings) > 0


def test_a_seed_gives_one_schedule_everywhere_and_its_pairs_meet_evenly():
    """The number is a checksum of every seat of every game."""
    schedule = make_schedule(Wishes(FIELD[:25], 6), seed=1)
    assert schedule.number == 988323
    assert pstdev(schedule.meetings) <= 0.93 < pstdev(quick_schedule(25, 6, steps=0).meetings)
    assert quick_schedule(25, 4, seed=1).rounds != quick_schedule(25, 4, seed=2).rounds


@pytest.mark.parametrize(("players", "games"), [(20, 5), (22, 5), (25, 4), (30, 6), (45, 2)])
def test_pairs_are_kept_apart(players, games):
    chosen = random.Random(players).sample(FIELD[:players], 8)
    apart = tuple(zip(chosen[::2], chosen[1::2], strict=True))
    spelt = tuple((one.upper(), f" {other}") for one, other in apart)
    schedule = quick_schedule(players, games, apart=spelt, steps=20_000)
    assert not [pair for pair in apart for *_, names in schedule.games if {*pair} <= {*names}]


@pytest.mark.parametrize(
    ("wishes", "told"),
    [
        ((25, 7), "are 6 and 8"),
        ((13, 4), "is 10"),
        ((20, 0), "is 1."),
        ((25, 10**9), "is 60."),
        ((25, 2, 3), "from 1 to 2"),
        ((25, 2, 0), "from 1 to 2"),
        ((19, 10, 1, (FIELD[:2],)), "fewer than 20 players"),
        ((20, 2, 2, ((FIELD[0], FIELD[0].lower()),)), "twice"),
        ((20, 2, 2, ((FIELD[0], "Серый Барсуг"),)), 'mean "Серый Барсук"'),
        ((20, 2, 2, (FIELD[:2], FIELD[1:3], FIELD[0:3:2])), "apart: Серый Кит — Серый Филин."),
    ],
    ids=range(10),
)
def test_what_cannot_be_met_is_refused_with_the_nearest_that_can(wishes, told):
    assert told in complaint(quick_schedule, *wishes)
