import pytest

from voice_host.club.lookalikes import Lookalikes
from voice_host.club.register import Register


@pytest.mark.parametrize(
    ("one", "other", "alike"),
    [
        ("Кэт", "Кет", True),
        ("Coвa", "Сова", True),
        ("Шляпник", "Шляпнек", True),
        ("Мистер Икс", "мистер_икс", True),
        ("Вега", "Вега (опоздаю)", True),
        ("Тень с 20:00", "Тень", True),
        ("Лиса", "Лисица", True),
        ("Комета", "Кометы", True),
        ("Лиса", "Лиза", False),
        ("Док", "Доктор", False),
        ("Кит", "Кот", False),
        ("Ёж", "еж", False),
    ],
)
def test_names_that_are_nearly_one(one, other, alike):
    assert list(Lookalikes([one]).of(other)) == [one] * alike
    assert list(Lookalikes([other]).of(one)) == [other] * alike


def test_a_name_that_is_like_a_thousand_draws_three_questions():
    register = Register(players={f"Гость {n}": [] for n in range(1000)})
    assert [match.known for match in register.near_matches(["Гость", "Лиса"])] == [
        "Гость 0",
        "Гость 1",
        "Гость 2",
    ]
