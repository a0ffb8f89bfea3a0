"""A slip of the thumb, or a page that changes under it, spoils nothing."""

import re

import pytest
from playwright.sync_api import expect

from tests.web.pages.using import centre


def test_undo_takes_back_a_held_victim_and_asks_before_it_wakes_the_town(day):
    day.server.type("ночь")
    day.tap(1, "Убит")
    expect(day.remote.locator(".undo small")).to_have_text("Убит игрок 1")
    day.tap("Отменить")
    expect(day.remote.locator(".undo small")).to_have_text("Ночь")
    day.tap("Отменить")
    expect(day.remote.locator(".note")).to_contain_text("город сразу проснётся")
    state = day.settle()
    assert (state["phase"], state["held_result"]) == ("night", None)

    day.tap("Нет", 2, "Убит", "Исправить", "Записи игры", "Ночь")
    day.tap("Отменить вместе со всем, что было после", "Да")
    day.run_until(lambda: day.settle()["phase"] == "day", 0.03)
    assert day.settle()["speaker"] == 1


def test_the_night_buttons_keep_their_places_and_a_victim_is_replaced_only_if_confirmed(day):
    day.server.type("ночь")
    day.tap(6, "Убит")
    places = []
    for stage in ("call", "sheriff", "dawn"):
        day.server.skip_to(stage=stage)
        day.tap(8)
        places.append([day.button(name).bounding_box() for name in ("Убит", "Проверка шерифа")])
        if stage == "call":
            day.tap("Убит")
            expect(day.remote.locator(".title")).to_have_text("Заменить 6 на 8?")
        day.remote.keyboard.press("Escape")
    assert places[0] == places[1] == places[2]
    day.server.type("пауза")
    day.remote.reload()
    expect(day.remote.locator(".prompt")).to_have_text("Записано: Убит игрок 6")


def test_a_tap_meant_for_a_sheet_that_dawn_has_closed_does_nothing(day):
    day.server.type("ночь")
    day.tap(6, "Убит")
    day.server.skip_to(stage="sheriff")
    day.let_the_step_settle()
    day.tap("Ещё", "Фол или удаление…", 8)
    day.server.skip_to(stage="best_move")
    day.settle()
    day.remote.locator(".main .big").click()
    expect(day.remote.locator(".message")).to_contain_text("Ночь закончилась")
    assert day.settle()["stage"] == "best_move"


def test_only_a_button_that_has_just_changed_by_itself_ignores_a_tap(day):
    day.let_the_step_settle()
    day.server.skip_to(speaker=2)
    day.settle()
    day.click_at(centre(day.remote.locator(".big")))
    expect(day.remote.locator(".remark")).to_contain_text("только что сменились")
    day.click_at(centre(day.button(3)))
    expect(day.remote.locator(".title")).to_contain_text("Игрок 3")
    assert day.settle()["speaker"] == 2


def test_a_double_tap_counts_once_and_says_so_but_a_second_later_is_the_next_count(day):
    day.server.type("принят 4", "дальше", "принят 5", "дальше", "принят 6", "голосование")
    day.let_the_step_settle()
    spot = centre(day.remote.locator(".count:text-is('0')"))
    day.click_at(spot)
    assert day.settle()["candidate"] == 5
    day.pass_time(0.3)
    day.click_at(spot)
    expect(day.remote.locator(".remark")).to_contain_text("Двойное нажатие")
    assert day.settle()["candidate"] == 5
    day.pass_time(0.5)
    day.click_at(spot)
    assert day.settle()["votes"] == [[4, 0], [5, 0], [6, 10]]


def test_a_seat_and_then_the_button_that_comes_up_on_the_same_spot(day):
    day.let_the_step_settle()
    at_one_spot = {"detail": 1, "clientX": 100, "clientY": 100}
    day.button(7).dispatch_event("click", at_one_spot)
    day.pass_time(0.7)
    day.button("Выставить").dispatch_event("click", at_one_spot)
    assert day.settle()["nominees"] == [7]


def test_a_seats_sheet_keeps_up_with_the_game_and_gives_way_to_the_counts(day):
    day.server.type("принят 4")
    day.tap(7)
    day.server.skip_to(speaker=3)
    day.let_the_step_settle()
    day.tap("от игрока 3")
    assert day.log()[-1] == ("nominate", {"seat": 7, "by": 3})
    day.tap(8)
    day.server.type("голосование")
    expect(day.remote.locator(".sheet")).to_be_hidden()

    day.server.type("6", "ночь")
    day.tap(6)
    expect(day.button("Проверка дона")).to_be_disabled()
    day.server.skip_to(stage="don")
    day.tap("Проверка дона")
    expect(day.remote.locator(".chosen")).to_have_text("шериф")


@pytest.mark.parametrize(("meaning", "checks"), [("Убит", [6]), ("Заменить проверку", [6, 2])])
def test_a_second_tap_in_a_check_is_asked_about_even_after_a_reload(day, meaning, checks):
    day.server.type("ночь")
    day.server.skip_to(stage="don", running=True)
    day.let_the_step_settle()
    day.tap(6)
    expect(day.remote.locator(".chosen")).to_have_text("шериф")
    day.remote.reload()
    day.tap(2)
    expect(day.remote.locator(".note")).to_contain_text("Проверка дона уже записана")
    day.tap(meaning)
    assert bool(day.settle()["held_result"]) == (meaning == "Убит")
    assert re.findall(r'don_check","seat":(\d)', day.server.journal()) == [*map(str, checks)]


def test_the_remote_asks_before_it_moves_a_player_who_has_a_role(pages):
    pages.server.type("колода 1")
    before = pages.settle()["seats"]
    pages.tap(1, "Поменять местами…", 5)
    expect(pages.remote.locator(".note")).to_contain_text("будет знать чужую роль")
    assert pages.settle()["seats"] == before
    pages.tap("Да")
    assert pages.settle()["seats"][0]["name"] == before[4]["name"]


def test_picked_roles_hide_at_dawn_and_when_left_alone(pages):
    picked = pages.remote.locator(".picked")
    pages.server.type("начать игру")
    expect(pages.remote.locator(".facts")).to_contain_text("Роли не введены")
    pages.tap("Исправить", "Ввести роли", 7, 8, 9)
    expect(picked).to_have_count(3)
    pages.server.type("дальше", "дальше", "дальше")
    assert (pages.settle()["phase"], picked.count()) == ("day", 0)

    pages.tap(7, 6, "Готово")
    expect(pages.remote.locator(".title")).to_have_text("Дон 7 · мафия 8, 9 · шериф 6")
    pages.pass_time(6)
    expect(pages.remote.locator(".sheet")).to_be_hidden()
    assert picked.count() == 0
    pages.tap("Готово", "Да")
    assert pages.settle()["knows_roles"]


def test_skipping_speeches_and_leaving_a_game_are_asked_first(day):
    day.server.type("принят 4")
    day.tap("Ещё", "Голосование")
    expect(day.remote.locator(".note")).to_contain_text("будут пропущены")
    day.tap("Нет", "Ещё", "Новая игра")
    assert day.settle()["speaker"] == 1
    day.tap("Да")
    expect(day.table.locator("#step")).to_have_text("Игра скоро начнётся")


def test_a_deck_is_typed_on_the_keypad_and_a_pause_before_the_game_is_lifted(pages):
    pages.tap("Колода")
    for key in ("1", "7", "Backspace", "Enter"):
        pages.remote.keyboard.press(key)
    expect(pages.table.locator("#facts")).to_contain_text("Колода 1")
    pages.server.type("пауза")
    pages.tap("Продолжить")
    assert not pages.settle()["paused"]


def test_a_laptop_shows_the_next_to_wake_neither_the_victim_nor_a_chosen_seat(day):
    laptop = day.open_paired(day.server.url)
    laptop.evaluate("""async () => {
      const { mountControls } = await import("/static/controls/controls.js");
      const root = Object.assign(document.createElement("main"), { id: "laptop" });
      document.body.prepend(root);
      mountControls(root, { wide: true });
    }""")
    day.server.type("ночь")
    day.tap(6, "Убит")
    laptop = laptop.locator("#laptop")
    expect(laptop.locator(".prompt")).to_have_text("Записано: Убит игрок 6")
    laptop.locator('[data-seat="4"]').dispatch_event("click")
    expect(laptop.locator(".title")).to_contain_text("Игрок 4")
    day.server.skip_to(stage="don")
    expect(laptop.locator(".prompt")).to_contain_text("Итог ночи записан")
    assert laptop.locator(".sheet").is_hidden()
    assert "Убит игрок" not in laptop.inner_text()
    laptop.page.close()
