"""The remote, under a thumb."""

import io

import numpy as np
import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.web.pages.using import centre


def brightness(pages):
    picture = pages.remote.screenshot(mask=[pages.remote.locator(".timer, .asked")])
    return np.asarray(Image.open(io.BytesIO(picture)).convert("L")).mean()


def test_a_whole_game_from_the_remote_alone_while_the_table_follows(pages):
    table, tap, server = pages.table, pages.tap, pages.server
    tap("Ввести роли", 7, 8, 9, 6, "Готово", "Да", "Начать игру")
    expect(table.locator("#night")).to_be_visible()
    tap("Дальше", "Дальше", "Дальше", 7, "Выставить", "Дальше")
    pages.let_the_step_settle()
    tap(4, "Выставить", 3, "Фол")
    expect(table.locator("#ballot li")).to_have_text(["7", "4"])
    expect(table.locator(".seat.speaking .number")).to_have_text("2")
    expect(table.locator(".fouls i.on")).to_have_count(1)

    tap("Ещё", "Голосование", "Да", "4", "Отменить", "Кто?", 1, 2, 3, 4, 5, 6, "Готово · 6")
    expect(table.locator("#ballot b")).to_have_text(["6", "4"])
    assert pages.log()[-1] == ("voters", {"seat": 7, "seats": [1, 2, 3, 4, 5, 6]})
    tap("Дальше", "Ночь")
    server.skip_to(stage="night_result")
    assert table.locator("body").inner_text().strip() == "Ночь 1"

    tap(6, "Убит", "Лучший ход", 7, 8, 9, "Готово · 3")
    tap(8, "Другое…", "Удалить", "Да", 9, "Другое…", "Удалить", "Да")
    expect(table.locator("#step")).to_have_text("Победа мирных")
    expect(table.locator(".role")).to_have_count(0)
    tap("Раскрыть роли")
    expect(table.locator(".seat.sheriff .points")).to_have_text("1,5")
    tap("Новая игра")
    assert pages.settle()["winner"] == "red"
    tap("Да")
    expect(table.locator("#step")).to_have_text("Игра скоро начнётся")


def test_taking_back_a_wrong_don_leaves_the_mafia_as_mafia(pages):
    pages.tap("Ввести роли", 1, 8, 9, 1)
    expect(pages.remote.locator(".picked .name")).to_have_text(["Мафия", "Мафия"])
    pages.tap(7, 6, "Готово")
    expect(pages.remote.locator(".title")).to_have_text("Дон 7 · мафия 8, 9 · шериф 6")
    assert pages.server.roles() is None
    pages.tap("Да")
    pages.settle()
    assert pages.server.roles()[5:9] == ["sheriff", "don", "mafia", "mafia"]


def test_a_deck_and_roles_replace_each_other_only_after_a_warning(pages):
    note = pages.remote.locator(".note")
    pages.tap("Колода", "1", "Готово")
    expect(pages.table.locator("#facts")).to_contain_text("Колода 1")
    pages.tap("Ввести роли", 7, 8, 9, 6, "Готово")
    expect(note).to_contain_text("загруженной колоды")
    pages.tap("Да", "Колода", "1", "Готово")
    expect(note).to_contain_text("Введённые раньше роли")
    assert pages.server.roles()[6] == "don"
    pages.tap("Да")
    pages.settle()
    assert pages.server.roles()[1] == "don"


def test_players_change_places_before_a_game(pages):
    def seating():
        state = pages.settle()
        return [seat["name"] for seat in state["seats"][:2]] + state["sitting_out"]

    first, second, waiting = seating()
    expect(pages.table.locator("#facts")).to_have_text(f"Пропускают: {waiting}")
    pages.tap(1, "Поменять местами…", 2, 2, f"Посадить сюда: {waiting}")
    assert seating() == [second, waiting, first]


def test_roles_show_only_while_the_button_is_held(day):
    name = day.remote.locator('[data-seat="7"] .name')
    day.settle()
    day.remote.locator(".peek").hover()
    day.remote.mouse.down()
    expect(name).to_have_text("Дон")
    day.remote.mouse.up()
    expect(name).not_to_have_text("Дон")


def test_a_double_tap_counts_once_and_a_slow_one_presses_nothing_new(day):
    remote = day.remote
    day.let_the_step_settle()
    spot = centre(remote.locator(".big"))
    for _ in range(2):
        day.click_at(spot)
        assert day.settle()["speaker"] == 2
        day.pass_time(0.06)

    spot = centre(day.button(8))
    day.click_at(spot)
    sheet = remote.locator(".sheet").inner_text()
    assert "ППК" not in sheet
    day.pass_time(0.62)
    day.click_at(spot)
    assert remote.locator(".sheet").inner_text() == sheet


def test_what_takes_a_seat_or_ends_the_game_is_asked_first(day):
    day.server.type("фол 3", "фол 3", "технический фол 4")
    day.tap(3)
    day.server.type("фол 3")  # By voice, while the sheet is open.
    before = day.log()
    day.tap("Фол", "Нет", 4, "Другое…", "Технический фол", "Нет", 5, "Другое…", "ППК", "Нет")
    day.tap("Ещё", "Объявить итог", "Ничья")
    assert day.log() == before
    day.tap("Да")
    assert day.settle()["winner"] == "draw"


def test_extra_points_are_buttons_beside_the_total(day):
    day.server.type("победа мирных", "дальше")
    day.tap(6, "+0,5", "−0,1")
    expect(day.remote.locator(".note")).to_have_text("Доп. баллы: +0,4 · всего: 1,4")
    day.tap("Закрыть")
    expect(day.button(6).locator(".points")).to_have_text("1,4")
    day.tap(6, "Сбросить доп. баллы")
    expect(day.remote.locator(".note")).to_have_text("Доп. баллы: 0 · всего: 1")


def test_a_nomination_is_given_to_an_earlier_speaker(day):
    day.server.skip_to(speaker=3)
    day.let_the_step_settle()
    day.tap(8, "Другое…", "Выставил другой игрок…", "от игрока 2")
    assert day.log()[-1] == ("nominate", {"seat": 8, "by": 2})


def test_time_is_added_to_the_speaker(day):
    day.tap(1, "Добавить время", "+30 с")
    assert day.settle()["seconds_left"] > 60


def test_a_night_is_tapped_as_it_happens_and_a_late_check_is_not_guessed(day):
    remote, server = day.remote, day.server
    server.type("ночь")
    day.tap(5, "Убит")
    expect(remote.locator(".prompt")).to_have_text("Записано: Убит игрок 5")
    assert server.game.events[-1]["event"] == "said"

    server.skip_to(stage="sheriff")
    day.tap(6, "Проверка дона")
    expect(remote.locator(".asked")).to_have_text("Дон проверил игрока 6")
    expect(remote.locator(".chosen")).to_have_text("шериф")

    day.let_the_step_settle()
    day.tap(8)
    expect(remote.locator(".chosen")).to_have_text("чёрный")
    black = brightness(day)
    day.tap(1, "Заменить проверку")
    expect(remote.locator(".chosen")).to_have_text("красный")
    assert brightness(day) == pytest.approx(black, abs=0.1)

    assert server.skip_to(phase="day")["seats"][4]["out"] == "shot"
    day.settle()
    assert remote.locator(".option").count() == 0


@pytest.mark.parametrize("size", [(667, 300), (320, 480)])
def test_every_button_is_on_the_screen_sideways_and_on_a_small_phone(day, size):
    day.remote.set_viewport_size(dict(zip(("width", "height"), size, strict=True)))
    for lines in (["принят 4", "дальше", "принят 5"], ["голосование"]):
        day.server.type(*lines)
        day.settle()
        boxes = day.remote.locator("button:visible").evaluate_all(
            "all => all.map(each => each.getBoundingClientRect())"
        )
        assert len(boxes) > 15
        assert all(box["bottom"] <= size[1] and box["right"] <= size[0] for box in boxes)
        assert min(min(box["width"], box["height"]) for box in boxes) >= 40
