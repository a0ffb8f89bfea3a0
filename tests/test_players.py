import pytest

from tests.helpers import NAMES, complaint
from voice_host.config.players import read_players


def rows(template, order=range(10)):
    return "".join(template.format(n=n + 1, name=NAMES[n]) + "\n" for n in order)


LISTS = {
    "plain": rows("{name}"),
    "spaces and empty rows": "\n" + rows("  {name}\xa0\n"),
    "a header": "Имя\n" + rows("{name}"),
    "a title": "Список игроков на пятницу\n\n" + rows("{name}"),
    "numbered": rows("{n}. {name}"),
    "one line": ", ".join(NAMES),
    "empty cells": rows("{name};;") + ";;\n",
    "a spreadsheet": "Вечер 12.03;;\n№;Клуб;Ник\n" + rows('{n};Феникс;"{name}"') + "Итого;;\n",
    "seats in another order": "seat,name\n" + rows("{n},{name}", reversed(range(10))),
    "numbers with a point": rows("{n}.0,{name}"),
    "a missing number": "№;Ник\n" + rows("{n};{name}").replace("3;", ";"),
    "an unknown header": "Стул;Кто\n" + rows("{n};{name}"),
    "tabs": rows("{n}\t{name}\t1500"),
    "a separator hint": "sep=;\n#;Игрок\n" + rows("{n};{name}"),
    "a comment": "# стол у окна\n" + rows("{name}"),
}


@pytest.mark.parametrize("form", LISTS)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1251"])
def test_lists_as_people_save_them(write, form, encoding):
    assert read_players(write("p.csv", LISTS[form].replace("\n", "\r\n"), encoding)) == NAMES


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        (rows("{name}", range(9)), ":9: Exactly 10 names are needed, and the list has 9"),
        ("Имя\n" + rows("{name}", range(9)), "the list has 9"),
        ("Граф\n" + rows("{name}"), ":11: Exactly 10 names are needed, and the list has 11"),
        (rows("{name}", range(9)) + "ЛИСА", ':10: The name "ЛИСА" is already on line 1'),
        (rows("{n};{name}", range(9)) + "10;", ":10: A name"),
        (rows("{n};{name}", range(9)) + "9;Граф", ":10: Seat 9 is given twice"),
        ("", "the list has 0"),
        ("x" * 70_000, "too large"),
    ],
    ids=lambda value: value[-20:],
)
def test_a_bad_list_gets_its_line(write, text, advice):
    assert advice in complaint(read_players, write("p.txt", text))
