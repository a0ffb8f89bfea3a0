"""Each mistake put right from the remote."""

from playwright.sync_api import expect


def out(pages):
    return {seat["seat"]: seat["out"] for seat in pages.settle()["seats"] if seat["out"]}


def test_undo_says_what_it_takes_back_and_asks_if_turns_would_go(pages):
    remote, server = pages.remote, pages.server
    server.type("начать игру")
    server.skip_to(speaker=2)
    server.type("фол 3")
    expect(remote.locator(".undo small")).to_have_text("Фол игроку 3")
    pages.tap("Отменить")
    expect(remote.locator(".undo small")).to_have_text("Начало игры")
    pages.tap("Отменить")
    expect(remote.locator(".note")).to_contain_text("вернётся к моменту «Перед игрой»")
    pages.tap("Нет", "Исправить", "Вернуть отменённое")
    state = pages.settle()
    assert (state["speaker"], state["seats"][2]["fouls"]) == (2, 1)


def test_the_wrong_victim_and_a_forgotten_check(day):
    day.server.type("ночь")
    day.server.skip_to(stage="night_result")
    day.server.type("убит 5", "дальше", "дальше", "фол 4")
    day.tap("Исправить", "Записи игры", "Убит игрок 5", "Изменить итог ночи", 3, "Да")
    assert out(day) == {3: "shot"}
    day.tap("Исправить", "Изменить итог ночи", "Промах", "Да")
    assert (out(day), day.settle()["seats"][3]["fouls"]) == ({}, 1)

    day.server.type("ночь")
    day.tap("Исправить", "Проверка шерифа", "Ночь 1", 9)
    expect(day.remote.locator(".chosen")).to_have_text("чёрный")
    assert '"sheriff_check","seat":9,"night":1' in day.server.journal()


def test_seats_fouls_and_nominations_come_back(day):
    day.server.type("принят 5", *["фол 3"] * 4, "удаление 4", "технический фол 2")
    day.tap(3, "Снять фол", "Исправить", "Вернуть в игру", 4, "Исправить", "Снять техфол", 2)
    day.tap("Исправить", "Записи игры", "Игрок 1 выставил 5", "Снять кандидатуру")
    state = day.settle()
    assert (out(day), state["nominees"], state["vote_cancelled"]) == ({}, [], False)
    assert (state["seats"][2]["fouls"], state["seats"][1]["technical_fouls"]) == (3, 0)


def test_voters_are_added_later_and_a_count_is_undone_with_all_that_followed(day):
    day.server.type("принят 5", "дальше", "принят 6", "голосование", "2", "фол 1")
    day.tap(5, "Кто голосовал", 9, 10, "Готово · 2")
    assert day.settle()["rounds"][0]["counts"][0]["voters"] == [9, 10]
    day.tap("Исправить", "Записи игры", "За игрока 5 — 2 голоса")
    day.tap("Отменить вместе со всем, что было после", "Да")
    day.run_until(lambda: day.settle()["candidate"] == 5, 0.03)
    state = day.settle()
    assert (state["log"][-1]["command"]["name"], out(day)) == ("vote", {})


def test_a_forgotten_deck_is_entered_after_the_end(pages):
    pages.server.type("начать игру", "победа мафии")
    pages.tap("Исправить", "Колода", "1", "Готово", "Раскрыть роли")
    expect(pages.button(2).locator(".name, .points")).to_have_text(["Дон", "1"])


def test_a_nominee_and_a_count_are_corrected_from_the_log_and_from_the_menu(day):
    day.server.type("принят 5", "дальше", "принят 6", "голосование")
    day.tap("Исправить", "Записи игры", "Игрок 1 выставил 5", "Заменить кандидата", 4, "Да")
    day.tap("Исправить", "Заменить кандидата", 6, 2, "Да")
    assert day.settle()["nominees"] == [4, 2]
    day.server.type("7", "фол 3")
    day.tap("Исправить", "Записи игры", "За игрока 4 — 7 голосов", "Исправить голоса", "5", "Да")
    assert day.settle()["stage"] == "tie_speech"
    day.tap("Исправить", "Исправить голоса", "За игрока 4", "3", "Да")
    state = day.settle()
    assert (state["speaker"], state["turn"], state["seats"][2]["fouls"]) == (2, "last_word", 1)
