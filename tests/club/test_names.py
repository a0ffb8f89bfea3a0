import pytest

from voice_host.club.names import are_alike


@pytest.mark.parametrize(
    ("one", "other", "alike"),
    [
        ("Кэт", "Кет", True),
        ("Coвa", "Сова", True),
        ("Шляпник", "Шляпнек", True),
        ("Мистер Икс", "мистер_икс", True),
        ("Вега", "Вега (опоздаю)", True),
        ("Тень с 20:00", "Тень", True),
        ("Док", "Доктор", False),
        ("Кит", "Кот", False),
        ("Ёж", "еж", False),
    ],
)
def test_names_that_are_nearly_one(one, other, alike):
    assert are_alike(one, other) == alike
