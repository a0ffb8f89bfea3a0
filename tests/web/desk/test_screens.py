"""The desk's screens in Chromium, on a computer with no sound."""

from playwright.sync_api import expect

from tests.helpers import NAMES, ROLES, TO_DAY_ONE
from tests.rig.browser import pass_time
from tests.rig.program import Desk
from tests.rig.waiting import until
from tests.web.desk.using import choose_file, click, download, light, next_step, tap
from voice_host.journal.folder import GAMES
from voice_host.web.left_open import left_open

MARKUP = "<img src=x onerror=alert(1)>"
DARK_SHARE_OF_WHITE = 0.02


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

    tap(page, "Начать игру")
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


def test_roles_are_the_next_step_before_a_game_and_after_it(desk, page):
    def gold():
        return page.locator(".chief:visible:enabled, .big:visible").all_text_contents()

    desk.call("change_roster", kind="TakeList", names=NAMES, shuffle=False)
    until(lambda: gold() == ["Раздать без принтера"])
    click(page, "К игре")
    until(lambda: gold() == ["Раздать роли"] and desk.status()["power"] == "on")
    tap(page, "Начать игру")
    expect(page.locator(".sheet .note")).to_contain_text("Роли не розданы")
    assert desk.named("phase") == []
    tap(page, "Да")
    desk.expect(event="phase")
    desk.type("победа мирных")
    until(lambda: gold() == ["Ввести роли"])
    sheet = desk.call("protocol", game="1")["result"]["sheet"]
    assert {row[-1] for row in sheet["grids"][0]["rows"]} == {""}

    desk.type("новая игра", ROLES)
    desk.type("замена 1, 2")
    expect(page.locator(".question")).to_contain_text("Наберите «да» или «нет»")
    desk.type("нет")
    expect(page.locator(".question")).to_be_hidden()
    click(page, "Вечер")
    expect(page.get_by_text("Роли в игре есть")).to_be_visible()
    assert gold() == ["К игре"]
    expect(page.locator(".chair").first).to_contain_text("игр: 1")
    click(page, "Лиса", exact=False)
    click(page, "Игрок ушёл домой")
    expect(page.locator("dialog[open]").last).to_contain_text("будет знать чужую роль")
    assert desk.call("evening")["result"]["seating"][0] == "Лиса"
    click(page, "Всё равно изменить")
    expect(page.locator(".chair").first).to_contain_text("свободно")
    expect(page.locator("dialog[open]")).to_have_count(0)


def test_with_no_data_folder_quit_says_where_the_game_is(write, bare_computer, window):
    in_the_way = write("data", "a file where the folder should be")
    with Desk() as desk, desk.open_in(window) as page:
        desk.call("switch_on")
        desk.expect(event="ready")
        desk.type(ROLES, "начать игру", "победа мирных")
        click(page, "Выйти")
        click(page, "Закрыть программу")
        expect(page.locator("#away")).to_contain_text(str(GAMES.copies()[0].parents[1]))
        assert desk.process.wait() == 1
    in_the_way.unlink()
    with Desk() as again:
        assert [game["winner"] for game in again.call("list_games")["result"]] == ["red"]
        assert len(GAMES.at_home()) == 1


def test_the_tv_and_the_remote_come_back_after_a_kill_but_not_after_the_evening(desk, window):
    desk.call("save_settings", typed={"screen.address": "127.0.0.1", "screen.port": "0"})
    desk.call("switch_on")
    desk.expect(event="ready")
    tv, remote = window.new_page(), window.new_page()
    tv.goto(desk.call("serve_pages", lan=True)["result"])
    remote.goto(desk.status()["links"]["remote"])
    desk.type(*TO_DAY_ONE, "фол 3")
    expect(remote.locator(".fouls-1")).to_be_visible()
    until(lambda: left_open().keys["remote"])
    desk.process.kill()
    for screen in (tv, remote):
        expect(screen.locator(".disconnected")).to_contain_text("Нет связи")
    with Desk() as again:
        again.call("go_back_into", game=again.call("evening")["result"]["unfinished"])
        for screen in (tv, remote):
            gone = screen.locator(".disconnected")
            until(lambda gone=gone: not gone.count() or pass_time(tv, 0.5))
            expect(screen.locator(".fouls-1")).to_be_visible()
        assert "снова на связи" in str(again.status()["notices"])
        again.type("ппк 1")
        again.call("shut_down")
        assert again.process.wait() == 0
    assert left_open() is None


def test_a_first_run_with_a_broken_config_no_network_and_no_devices(write, bare_computer, window):
    config = write("config.yaml", "timers:\n  speech: долго  # our minute\n")
    with Desk() as desk, desk.open_in(window) as page:
        expect(page.locator(".cover")).to_contain_text("config.yaml:2")
        write("config.yaml", "timers:\n  speech: 50  # our minute\n")
        click(page, "Файл исправлен, прочитать снова")
        click(page, "English")
        click(page, "Download Vosk (41 MB)")
        expect(page.locator(".step").get_by_text("Could not get the model")).to_be_visible()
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
        page.get_by_label("The beat of the call").fill("1.5")
        expect(page.locator(".problem")).to_have_count(0)
        page.reload()
        expect(page.get_by_text("Not saved yet")).to_be_visible()
        page.get_by_label("A player's usual minute").press("Enter")
        expect(page.get_by_text("Saved.", exact=True)).to_be_visible()
        assert not desk.troubles
    assert "speech: 40.5 # our minute" in config.read_text()
    assert "Red: & Black" in config.read_text()
