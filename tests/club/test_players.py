import pytest

from tests.helpers import complaint
from voice_host.club.lists.reading import players_in_text, read_players

NAMES = ("Лиса", "Барон", "=1+1", "<b>Ёж", "Сова", "Nick", "Игрок", "50 Cent", "Анна К.", "Пума")
MORE = ("Кит", "Искра", "Рысь", "Док")
MIXED = (2, 0, 1, 3, 4, 5, 6, 7, 9, 8)


def rows(template, order=range(10)):
    names = NAMES + MORE
    return "".join(
        template.format(n=n + 1, name=names[n], row=row) + "\n" for row, n in enumerate(order, 1)
    )


LISTS = {
    "plain": rows("{name}"),
    "spaces and empty rows": "\n" + rows("  {name}\xa0\n"),
    "a header": "Имя\n" + rows("{name}"),
    "a title": "Список игроков на пятницу\n\n" + rows("{name}"),
    "a date": "25 декабря\n" + rows("{name}"),
    "a title of two hints": "Мафия в пятницу\n" + rows("{name}"),
    "numbered": rows("{n}. {name}"),
    "numbered under any title": "Феникс\n7 марта, 19:00\n" + rows("{n}) {name}"),
    "a date that looks numbered": "7 марта\n" + rows("{n} {name}"),
    "dashes": rows("{n} — {name}", MIXED),
    "tight hyphens": rows("{n}-{name}", MIXED),
    "number signs": rows("№{n} {name}", MIXED),
    "labelled seats": rows("Место {n}: {name}", MIXED),
    "seats after the names": rows("{name} - {n}", MIXED),
    "keycaps": rows("{n}\ufe0f\u20e3 {name}", range(9)) + "\N{KEYCAP TEN} Пума",
    "bullets": "Идут\n" + rows("• {name}"),
    "hyphens for bullets": rows("- {name}"),
    "bullets from a word processor": rows("•\t{name}"),
    "one line": ", ".join(NAMES),
    "one line with a label": f"Игроки: {', '.join(NAMES[:9])} и Пума.",
    "a label and semicolons": "Идут в 19:00: " + ";".join(NAMES),
    "one line under a date": "Пятница 25.12\nИгроки: " + ", ".join(NAMES),
    "a line wrapped": f"{', '.join(NAMES[:6])},\n{', '.join(NAMES[6:])}\n",
    "free places": rows("{n}. {name}") + "11.\n12. —\n13. ___",
    "free places in a table": "№;Ник\n" + rows("{n};{name}") + "11;\n12;",
    "a free bullet": rows("• {name}") + "•",
    "empty cells": rows("{name};;") + ";;\n",
    "a total": rows("{name}") + "Итого: 10",
    "a spreadsheet": "Вечер 12.03;;\n№;Клуб;Ник\n" + rows('{n};Феникс;"{name}"') + "Итого;;\n",
    "seats in another order": "seat,name\n" + rows("{n},{name}", MIXED),
    "a row number and a seat": "№;Ник;Место\n" + rows("{row};{name};{n}", MIXED),
    "a name and a nickname": "Имя;Ваш игровой ник\n" + rows("Иван {n};{name}"),
    "a form": "Время,Как вас зовут?,Почта\n" + rows("1.2.2026 10:{n:02},{name},p{n}@example.org"),
    "numbers with a point": rows("{n}.0,{name}"),
    "a missing number": "№;Ник\n" + rows("{n};{name}").replace("3;", ";"),
    "an unknown header": "Кресло;Кто\n" + rows("{n};{name}", MIXED),
    "tabs": rows("{n}\t{name}\t1500"),
    "a separator hint": "sep=;\n#;Игрок\n" + rows("{n};{name}"),
    "a skipped number": rows("{n}. {name}").replace("10.", "12."),
    "a skipped number in a table": "№;Ник\n" + rows("{n};{name}").replace("10;", "11;"),
    "reserves": rows("{n}. {name}") + "\nЗапасные\n1. Кит\n2. Док",
    "reserves in a row": ", ".join(NAMES) + "\nЗапас: Кит, Док",
    "reserves in a table": "№;Ник\n" + rows("{n};{name}") + "Waiting list;\n1;Кит",
    "a host below": rows("{name}") + "Ведущий: Кит",
    "an address below": rows("{name}") + "Адрес:\nПарковая 3",
    "remarks below numbers": rows("{n}. {name}") + "Парковая 3, в 19:00\nЖдём всех!",
    "facts around a table": "Дата;1.02.2026\nЗал;Синий\n№;Ник\n" + rows("{n};{name}") + "Взнос;500",
    "a date over no header": "Дата;1.02.2026\n" + rows("{name};да"),
    "a block of code": "```csv\nНик,Клуб\n" + rows("{name},Феникс") + "```",
    "a terminal's colours": rows("\x1b[1;32m{name}\x1b[0m"),
    "a line break in a cell": rows("{name}").replace("Анна К.", '"Анна\nК."'),
    "a comment": "# стол у окна\n" + rows("{name}"),
}


@pytest.mark.parametrize("form", LISTS)
def test_lists_as_people_paste_them(form):
    assert players_in_text(LISTS[form]).names == NAMES


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1251"])
def test_lists_as_people_save_them(write, encoding):
    saved = write("p.csv", LISTS["a spreadsheet"].replace("\n", "\r\n"), encoding)
    listed = read_players(saved)
    assert listed.names == NAMES
    assert [row.line for row in listed.skipped] == [1, 2, 13]


@pytest.mark.parametrize("template", ["{name}", "{n}. {name}", "{n};{name}"])
def test_more_than_ten(template):
    assert players_in_text(rows(template, range(14))).names == NAMES + MORE


def test_a_label_is_reported_and_its_line_keeps_every_name():
    listed = players_in_text("Игроки: " + ", ".join(NAMES + MORE))
    assert (listed.names, [row.text for row in listed.skipped]) == (NAMES + MORE, ["Игроки:"])


def test_reserves_have_no_seat_and_come_last():
    listed = players_in_text("Ник;Место\nКит;\n" + rows("{name};{n}", MIXED))
    assert listed.names == (*NAMES, "Кит")


def test_what_stands_below_a_list_is_reported():
    listed = players_in_text(rows("{n}. {name}") + "Резерв:\nКит")
    assert [row.text for row in listed.skipped] == ["Резерв:", "Кит"]


@pytest.mark.parametrize(
    "name", ["Начало", "Host", "Вега (чуть позже)", "Дядя Ваня", "C++", "Neo x_2"]
)
def test_an_eleventh_name_may_look_a_little_like_a_remark(name):
    assert players_in_text(rows("{name}") + name).names == (*NAMES, name)


def test_a_quotation_mark_that_is_never_closed_swallows_no_name():
    assert players_in_text('"' + rows("{name}")).names == ('"Лиса', *NAMES[1:])


def test_nick_may_come_first_among_ten():
    assert players_in_text(rows("{name}", [5, 0, 1, 2, 3, 4, 6, 7, 8, 9])).names[0] == "Nick"


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        (rows("{name}", range(9)), ":9: At least 10 names are needed, and the list has 9"),
        ("Имя\n" + rows("{name}", range(9)), "the list has 9"),
        ("Список игроков\n" + rows("{name}", range(9)), "the list has 9"),
        ("25 декабря\n" + rows("{n}. {name}", range(9)), "the list has 9"),
        ("\n".join(f"Гость{n}" for n in range(61)), ":61: A list may have up to 60"),
        ("Пятница\n" + rows("{name}"), ':1: Is "Пятница" a player or a title?'),
        ("Феникс\n\n" + rows("{name}"), ':1: Is "Феникс" a player or a title?'),
        (rows("{name}", [5, 10, 0, 1, 2, 3, 4, 6, 7, 8, 9]), ':1: Is "Nick" a player or'),
        (rows("{name}") + "Кит: опоздаю", ':11: Is "Кит: опоздаю" a player or'),
        ("Играем у Феникса\n" + rows("{name}"), ':1: Is "Играем у Феникса" a player or'),
        (rows("{name}") + "Берите сменку", ':11: Is "Берите сменку" a player or'),
        (rows("{n}. {name}") + "11. Кит (+2)", ':11: "Кит (+2)" seems to bring a guest'),
        (rows("• {name}") + "• Кит + друг", ':11: "Кит + друг" seems to bring a guest'),
        (rows("{name}") + "+1", ':11: "+1" seems to bring a guest'),
        ("Место;Ник\n" + rows("{n};{name}", [*range(4), *range(5, 11)]), "Nobody has seat 5"),
        ("a;" * 201 + "\nb;c", "The list is too large"),
        ("a\n" * 2001, ":2001: The list is too large"),
        (rows("{n}. {name}") + "Кит", ':11: Is "Кит" a player?'),
        ("Лиса\n" + rows("{n}. {name}", range(1, 14)), ':1: Is "Лиса" a player?'),
        (rows("{name}", range(9)) + "ЛИСА", ':10: The name "ЛИСА" is already on line 1'),
        (rows("{name}") + "Ли\u200bса\u3164", ":11: The name"),
        (rows("{name}", range(9)) + "\u3164", ":10: This name is made of invisible"),
        (rows("{n};{name}", range(9)) + "10;", "the list has 9"),
        (rows("{n}. {name}", range(9)) + "10.", "the list has 9"),
        (rows("{n};{name}", range(9)) + "9;Граф", ":10: Seat 9 is given twice"),
        (rows("{n}. {name}", range(1, 11)), ":10: Nobody has seat 1"),
        (rows("{row};{name};{n}", MIXED), ":1: Which column has the seats?"),
        (rows("Иван {n};{name}"), ":1: Which column has the names?"),
        ("Место;Ник\n" + rows("{n}-й;{name}"), ":2: The row"),
        ("Игроки " + ", ".join(NAMES + MORE), ':1: Is "Игроки Лиса" a player or'),
        (", ".join(NAMES) + "\nСтол 2: Кит, Док", ':2: Is "Стол 2:" a player or'),
        (rows("{name}") + "Ждём всех!", ':11: Is "Ждём всех!" a player or'),
        (rows("{name}") + "\nДо встречи", ':12: Is "До встречи" a player or'),
        (rows("[25.12.2026 18:10] {name}: +"), "titles or free places: 10"),
        (rows("{n}, {name}, Иван {n}, Клуб {n}", range(9)), "Which column has the names?"),
        ("Ник;Клуб\n" + rows("{name};Феникс") + ";Заря", ':12: The row "Заря" has no name'),
        ("", "the list has 0"),
        ("x" * 70_000, "too large"),
    ],
    ids=lambda value: ascii(value[-20:]),
)
def test_a_bad_or_unclear_list_gets_its_line(write, text, advice):
    assert advice in complaint(read_players, write("p.txt", text))
