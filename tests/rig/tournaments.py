"""Schedules that are made at once: fair in all but how evenly pairs meet."""

import random

from voice_host.schedule.making import Wishes, fair_schedule

BEASTS = ("Кит", "Барсук", "Филин", "Ёж", "Лис", "Волк", "Гусь", "Тигр", "Олень", "Краб")
KINDS = ("Серый", "Полосатый", "Хитрый", "Болотный", "Утренний", "Грозный")
FIELD = tuple(f"{kind} {beast}" for kind in KINDS for beast in BEASTS)


def quick_schedule(players, games, tables=None, apart=(), seed=1, steps=2000):
    names = FIELD[:players] if isinstance(players, int) else players
    return fair_schedule(Wishes(names, games, tables, apart), random.Random(seed).random, steps)
