"""The desk's screens in Chromium, on a computer with no sound."""

import numpy as np
from playwright.sync_api import expect

from tests.helpers import NAMES, ROLES
from tests.rig.browser import pass_time, stopped_context
from tests.rig.program import Desk
from tests.rig.waiting import until
from tests.web.desk.using import click, download, light, next_step
from voice_host.decks.store import DeckStore
from voice_host.engine.roles import SEATS

MARKUP = "<img src=x onerror=alert(1)>"
DARK_SHARE_OF_WHITE = 0.02
ONCE_THE_CARDS_ARE_PAINTED = """import("/static/dealer/cards.js").then(
  async ({ paintCards }) => void (await paintCards(innerWidth, innerHeight)))"""


def choose_file(page, name, content):
    page.locator("input[type=file]").set_input_files(
        {"name": name, "mimeType": "application/octet-stream", "buffer": content}
    )


def card_on_holding(phone):
    with phone.expect_request("**/card") as asked:
        phone.mouse.down()
        until(lambda: asked.is_done() or pass_time(phone, 0.5))
    return asked.value.response().json()["result"]


def test_an_evening_from_a_pasted_list_to_a_corrected_rating(desk, page, window):
    pasted = "\n".join(["Запись на пятницу:", *NAMES[:9], "Лиса"])
    page.locator("textarea").fill(pasted)
    pass_time(page, 1)
    expect(page.locator(".preview")).to_contain_text("уже есть")
    for name, content in (("photo.txt", bytes(range(256)) * 9), ("big.csv", b"a\n" * 50_000)):
        choose_file(page, name, content)
        expect(page.locator(".players .report")).to_contain_text(name)
    page.reload()
    expect(page.locator("textarea")).to_have_value(pasted)
    choose_file(page, "list.txt", "\r\n".join([*NAMES, MARKUP]).encode("cp1251"))
    expect(page.locator(".names li")).to_have_text([*NAMES, MARKUP])
    click(page, "Рассадить")
    with desk.open_in(window) as other_tab:
        click(page, MARKUP)
        page.locator("dialog").get_by_role("button", name="Пума").click()
        expect(other_tab.locator(".chair").last).to_contain_text(MARKUP)

    page.locator(".chart input").fill("Зоя, Ян и Тор")
    page.keyboard.press("Enter")
    for name in ("Зоя", "Ян", "Тор"):
        expect(page.locator(".waiting").get_by_text(name, exact=True)).to_be_visible()

    click(page, "Печатные карточки")
    with page.expect_download():
        page.get_by_role("button", name="Создать и скачать").dblclick()
    expect(page.locator(".deck")).to_have_count(5)
    click(page, "Закрыть")

    click(page, "К игре")
    expect(page.locator(".seat").first).to_be_visible()
    expect(page.locator(".cover").last).to_be_hidden()
    page.keyboard.press("Tab")
    expect(page.locator(".last")).to_contain_text("Тайный ввод")
    before = desk.status(), page.locator("body").inner_text()
    desk.call("press", keys=list(ROLES))
    assert (desk.status(), page.locator("body").inner_text()) == before
    page.keyboard.press("Enter")
    expect(page.locator(".last p")).to_have_text("принято")

    click(page, "Начать игру")
    expect(page.locator("body.night")).to_be_visible()
    page.keyboard.press("Escape")
    desk.expect(event="paused")
    for tab in ("Настройки", "Вечер", "Игра"):
        click(page, tab)
        assert light(page).max() < DARK_SHARE_OF_WHITE
    desk.type("продолжаем", "дальше", "дальше", "дальше", "фол 4")
    page.reload()
    expect(page.locator('[data-seat="4"] .fouls-1')).to_be_visible()
    expect(page.locator(".last p")).to_have_text("фол 4")

    desk.type("ппк 7")
    click(page, "Протокол")
    click(page, "Баллы и исправления")
    page.get_by_label("Доп. балл 10").fill("много")
    click(page, "Сохранить")
    expect(page.locator("dialog .report")).to_contain_text("много")
    page.get_by_label("Доп. балл 10").fill("0,4")
    click(page, "Сохранить")
    click(page, "Рейтинг")
    expect(page.locator("tbody tr").first).to_contain_text(f"{MARKUP}1,40")
    assert MARKUP in download(page, "CSV").read_text(encoding="utf-8-sig")

    click(page, "Выйти")
    click(page, "Закрыть программу")
    expect(page.get_by_text("До следующего вечера")).to_be_visible()
    assert desk.process.wait() == 0


def test_a_phone_shows_each_card_once_and_all_in_the_same_light(desk, page, browser):
    desk.call("save_settings", typed={"screen.address": "127.0.0.1", "screen.port": "0"})
    click(page, "Раздать без принтера")
    click(page, "На телефоне", exact=False)
    link = page.locator("canvas.qr").get_attribute("data-link")
    lights = {}
    with stopped_context(browser, viewport={"width": 390, "height": 720}) as pocket:
        phone = pocket.new_page()
        phone.goto(link)
        deal = DeckStore().get(1).deal
        phone.locator(".hold").hover()
        phone.mouse.down()  # A brush of the hand uses up no card.
        phone.evaluate(ONCE_THE_CARDS_ARE_PAINTED)
        pass_time(phone, 0.4)
        phone.mouse.up()
        assert desk.status()["dealing"]["seat"] == 1
        for seat in SEATS:
            expect(phone.locator("h1")).to_have_text(f"Место {seat}")
            phone.locator(".hold").hover()
            assert card_on_holding(phone)["role"] == deal.role(seat)
            phone.locator(".face canvas").wait_for()
            lights[deal.role(seat)] = lights.get(deal.role(seat)) or tuple(light(phone))
            assert "уже показали" in desk.call("card", seat=seat, attempt="another")["error"]
            pass_time(phone, 2)
            phone.mouse.up()
            expect(phone.locator(".face canvas")).to_have_count(0)
            pass_time(phone, 1.2)
            expect(phone.locator(".hold")).to_be_enabled()
        click(phone, "Готово")
        expect(page.locator(".facts")).to_contain_text("Колода 1")
    with stopped_context(browser) as elsewhere:
        stranger = elsewhere.new_page()
        stranger.goto(link)
        expect(stranger.locator(".note")).to_contain_text("не действует")

    totals = np.array(list(lights.values()))
    assert len(totals) == 4
    assert np.allclose(totals, totals.mean(axis=0), rtol=0.04)
    assert totals.max() < 3 * DARK_SHARE_OF_WHITE
    assert desk.expect(event="said", text="Колода один.")


def test_a_first_run_with_a_broken_config_no_network_and_no_devices(write, bare_computer, window):
    config = write("config.yaml", "timers:\n  speech: долго  # our minute\n")
    with Desk() as desk, desk.open_in(window) as page:
        expect(page.locator(".cover")).to_contain_text("config.yaml:2")
        write("config.yaml", "timers:\n  speech: 50  # our minute\n")
        click(page, "Файл исправлен, прочитать снова")
        click(page, "English")
        click(page, "Download the model")
        expect(page.get_by_text("That did not work")).to_be_visible()
        next_step(page, "No microphone")
        expect(page.locator(".advice")).to_contain_text("No microphone")

        click(page, "Settings")
        page.get_by_label("The club's name").fill("Red: & Black")
        click(page, "Timers")
        page.get_by_label("The beat of the call").fill("9")
        page.get_by_label("A player's usual minute").fill("40,5")
        click(page, "Save")
        expect(page.locator(".setting .problem")).to_have_text("Too large. It must be at most 2.5.")
        assert "40" not in config.read_text()
        page.get_by_label("The beat of the call").fill("")
        click(page, "Save")
        expect(page.get_by_text("Saved.", exact=True)).to_be_visible()
        assert not desk.troubles
    assert "speech: 40.5 # our minute" in config.read_text()
    assert "Red: & Black" in config.read_text()
