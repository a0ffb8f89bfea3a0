"""A tournament on two tables, a desk each, from a pasted list to the picture of its standings."""

import base64
import io

import openpyxl
from PIL import Image
from playwright.sync_api import expect

from tests.rig.program import Desk
from tests.rig.tournaments import FIELD
from tests.rig.waiting import until
from tests.web.desk.using import choose_file, click, download

PLAYERS = [*FIELD[:19], "Достопочтенный Смотритель Дальней Пристани"]
ROLES = "роли дон 7 мафия 8 9 шериф 6"
COPIED = """async (type) => {
  const [item] = await navigator.clipboard.read();
  const bytes = new Uint8Array(await (await item.getType(type)).arrayBuffer());
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}"""


def seat_table(page, table):
    page.get_by_label("Стол этого ноутбука").select_option(str(table))
    page.get_by_label("Баллы").select_option("fsm-2024")
    click(page, "Рассадить")
    expect(page.locator("dialog")).to_have_count(0)


def play_round(desk, page, heading, names, *ending):
    expect(page.get_by_role("heading", name=heading)).to_be_visible()
    expect(page.locator(".chair span")).to_have_text(names)
    until(lambda: desk.status()["power"] == "on")
    desk.type(ROLES, "начать игру", *ending, "новая игра")


def copied(page, label, kind):
    click(page, label)
    expect(page.get_by_text("Скопировано")).to_be_visible()
    return base64.b64decode(page.evaluate(COPIED, kind))


def test_two_tables_from_a_pasted_list_to_the_picture_of_the_standings(
    desk, page, window, tmp_path
):
    window.grant_permissions(["clipboard-read", "clipboard-write"])
    page.locator("textarea").fill("\n".join(f"{n}. {name}" for n, name in enumerate(PLAYERS, 1)))
    click(page, "Турнир…")
    page.get_by_label("Игр у каждого").select_option("2")
    page.get_by_label("Жребий").fill("7")
    page.get_by_label("Игрок", exact=True).select_option(PLAYERS[0])
    page.get_by_label("С кем").select_option(PLAYERS[1])
    click(page, "Составить расписание")
    workbook = download(page, "Excel")
    rows = openpyxl.load_workbook(workbook).active.iter_rows(min_row=4, values_only=True)
    games = {row[:2]: list(row[2:12]) for row in rows}
    assert not any({*PLAYERS[:2]} <= {*names} for names in games.values())
    seat_table(page, 1)
    play_round(desk, page, "Тур 1 из 2 · стол 1", games[1, 1], "победа мирных", "доп 1 0.2")
    expect(page.get_by_role("heading", name="Тур 2 из 2")).to_be_visible()
    click(page, "Расписание")
    page.locator("dialog select").nth(1).select_option("1")
    click(page, "Рассадить")
    expect(page.get_by_text("Тур 1 за столом 1 уже сыгран")).to_be_visible()
    click(page, "Отмена")
    click(page, "Закрыть")
    play_round(desk, page, "Тур 2 из 2 · стол 1", games[2, 1], "победа мирных")

    second = ("--config", tmp_path / "second.yaml"), {"VOICE_HOST_DATA": str(tmp_path / "second")}
    second[0][1].write_text("language: ru\n")
    with Desk(*second[0], **second[1]) as other:
        other.call("end_first_run")
        with other.open_in(window) as its_page:
            choose_file(its_page, workbook.name, workbook.read_bytes())
            expect(its_page.get_by_label("Стол этого ноутбука")).to_have_value("")
            seat_table(its_page, 2)
            play_round(other, its_page, "Тур 1 из 2 · стол 2", games[1, 2], "победа мафии")
        other.call("shut_down")
    with Desk(*second[0], **second[1]) as other, other.open_in(window) as its_page:
        absent = games[2, 2][0]
        click(its_page, absent, exact=False)
        click(its_page, "Игрока нет")
        expect(its_page.locator(".chair").first).to_contain_text(f"отсутствует: {absent}")
        its_page.get_by_label("Кто ещё пришёл?").fill("Запасной")
        click(its_page, "Добавить")
        seated = ["Запасной", *games[2, 2][1:]]
        play_round(other, its_page, "Тур 2 из 2 · стол 2", seated, "ничья")
        click(its_page, "Итоги")
        exported = download(its_page, "Выгрузить все игры")
        assert not other.troubles

    click(page, "Итоги")
    expect(page.locator(".paper .advice")).to_contain_text("стол 2 — туры 1–2")
    for _ in range(2):
        choose_file(page, "games.zip", exported.read_bytes())
        expect(page.locator(".listed")).to_have_count(4)
    expect(page.get_by_text("Добавлено игр: 0")).to_be_visible()
    expect(page.locator(".paper .advice")).to_have_count(0)
    expect(page.locator(".listed").first).to_contain_text("тур 2 · стол 2")

    page.locator(".listed").last.click()
    click(page, "Баллы и исправления")
    page.get_by_label("Доп. балл 1", exact=True).fill("0,7")
    page.get_by_label("Штраф 1", exact=True).fill("0,4")
    click(page, "Сохранить")
    expect(page.locator(".paper tbody tr").first).to_contain_text("-0,40,71,3")
    click(page, "Рейтинг")

    points = dict.fromkeys([*PLAYERS, "Запасной"], 0) | {games[1, 1][0]: 0.3}
    for place, seats in {(1, 1): "0123459", (2, 1): "0123459", (1, 2): "678"}.items():
        for seat in seats:
            points[games[place][int(seat)]] += 1
    text = copied(page, "Скопировать текст", "text/plain").decode()
    assert text.startswith("Таблица турнира")
    for name, total in points.items():
        assert f". {name} — {total:g}\n".replace(".3", ",3") in text
    click(page, "Игроки клуба")
    held = []
    page.route("**/api/list_games", lambda route: held.append(route), times=1)
    with page.expect_request("**/api/list_games"):
        click(page, "Рейтинг")
    for label in ("Скопировать картинку", "PNG"):  # They would give the whole club's rating.
        assert page.get_by_role("button", name=label).is_disabled()
    until(lambda: page.title() and held)
    held[0].continue_()
    picture = Image.open(io.BytesIO(copied(page, "Скопировать картинку", "image/png")))
    saved = Image.open(download(page, "PNG"))
    assert (picture.width, picture.height > 100 * len(points)) == (1080, True)
    assert picture.convert("RGB").tobytes() == saved.tobytes()
