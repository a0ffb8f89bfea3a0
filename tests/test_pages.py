"""Both pages in headless Chromium."""

import io

import numpy as np
import pytest
from PIL import Image
from playwright.sync_api import expect

from scripts.driving import LiveGame, chromium, chromium_path
from tests.helpers import NAMES, TO_DAY_ONE, unavailable

expect.set_options(timeout=40_000)
SCRIPT_NAME = "<script>alert(1)</script>"


@pytest.fixture(scope="module")
def browser():
    if not chromium_path():
        unavailable("Chromium is not installed")
    with chromium() as browser:
        yield browser


class Pages:
    def __init__(self, browser, game):
        self.game, self.troubles = game, []
        self.url = game.expect(event="screen")["url"]
        self.table = self._open(browser, self.url, 1280, 720)
        self.remote = self._open(browser, game.pairing_link(), 375, 667)

    def _open(self, browser, url, width, height):
        page = browser.new_page(viewport={"width": width, "height": height})
        page.on("pageerror", self.troubles.append)
        page.on("dialog", self.troubles.append)
        page.on("request", lambda r: r.url.startswith(self.url) or self.troubles.append(r.url))
        page.goto(url)
        return page

    def tap(self, *targets):
        """Seats by number and buttons by label, slowly enough not to be double taps."""
        for target in targets:
            seat = self.remote.locator(f'[data-seat="{target}"]')
            (
                seat
                if isinstance(target, int)
                else self.remote.get_by_role("button", name=target, exact=True).last
            ).click()
            self.remote.wait_for_timeout(470)

    def brightness(self):
        return np.asarray(
            Image.open(
                io.BytesIO(self.remote.screenshot(mask=[self.remote.locator("#timer")]))
            ).convert("L")
        ).mean()


@pytest.fixture
def pages(browser, write, request):
    config = write("c.yaml", "timers: {call_beat: 1, check: 5, settle: 0.1}")
    names = write("p.txt", "\n".join([SCRIPT_NAME, *NAMES[1:]]))
    language = getattr(request, "param", "ru")
    with LiveGame(
        "--text",
        "--screen",
        "--port",
        0,
        "--config",
        config,
        "--players",
        names,
        "--lang",
        language,
    ) as game:
        pages = Pages(browser, game)
        yield pages
        assert pages.troubles == []
        pages.table.close()
        pages.remote.close()


def test_a_whole_game_from_the_remote_alone_while_the_table_follows(pages):
    table, remote, tap = pages.table, pages.remote, pages.tap
    expect(table.locator(".seat .name").first).to_have_text(SCRIPT_NAME)
    tap("Ещё", "Ввести роли", 7, 8, 9, 6, "Начать игру")
    expect(table.locator("#night")).to_be_visible()
    tap("Дальше", "Дальше", "Дальше", 7, "Выставить", "Дальше", 4, "Выставить", 3, "Фол")
    expect(table.locator("#nominees li")).to_have_text(["7", "4"])
    expect(table.locator(".seat.speaking .number")).to_have_text("2")
    expect(table.locator(".fouls i.on")).to_have_count(1)

    tap("Ещё", "Голосование", "4", "Отмена", "6")
    expect(table.locator("#nominees b")).to_have_text(["6", "4"])
    tap("Дальше", "Ночь")
    expect(remote.locator("#step")).to_have_text("Проверка дона")
    tap(6)
    expect(remote.locator(".chosen")).to_have_text("шериф")
    expect(remote.locator("#step")).to_have_text("Проверка шерифа")
    tap(8)
    expect(remote.locator(".chosen")).to_have_text("чёрный")
    black = pages.brightness()
    tap(1)
    expect(remote.locator(".chosen")).to_have_text("красный")
    assert pages.brightness() == pytest.approx(black, abs=0.1)
    assert table.locator("body").inner_text().strip() == "Ночь 1"

    expect(remote.locator("#step")).to_have_text("Итог ночи?")
    tap(6, "Убит", "Лучший ход", 7, 8, 9, 8, "Удалить", "Да", 9, "Удалить", "Да")
    expect(table.locator("#step")).to_have_text("Победа мирных")
    expect(table.locator(".role")).to_have_count(0)
    tap("Раскрыть роли")
    expect(table.locator(".seat.sheriff .points")).to_have_text("1,5")
    tap("Новая игра")
    expect(table.locator("#step")).to_have_text("Игра скоро начнётся")


def test_roles_show_only_while_the_button_is_held_and_a_double_tap_counts_once(pages):
    remote = pages.remote
    expect(remote.locator(".big")).to_be_visible()
    pages.game.type(*TO_DAY_ONE)
    name = remote.locator('[data-seat="7"] .name')
    remote.locator("#peek").hover()
    remote.mouse.down()
    expect(name).to_have_text("Дон")
    remote.mouse.up()
    expect(name).to_have_text(NAMES[6])

    expect(remote.locator("#step")).to_have_text("Речь · 1")
    remote.locator(".big").dblclick(delay=60)
    pages.game.expect(event="floor", seat=2)
    assert pages.game.first_of([{"event": "floor"}], 1) is None


@pytest.mark.parametrize("pages", ["en"], indirect=True)
def test_pages_recover_by_themselves_and_a_second_phone_gets_nothing(pages, browser):
    expect(pages.remote.locator(".big")).to_have_text("Start the game")
    latecomer = browser.new_page()
    latecomer.goto(pages.game.pairing_link())
    expect(latecomer.locator("#unpaired")).to_contain_text("not connected")
    latecomer.close()

    pages.remote.reload()
    pages.tap("Start the game")
    expect(pages.table.locator("#night")).to_have_text("Opening night")

    port = pages.url.strip("/").rpartition(":")[2]
    pages.game.process.kill()
    expect(pages.table.locator("#offline")).to_be_visible()
    with LiveGame("--text", "--screen", "--port", port, "--resume", "--lang", "en") as again:
        again.type("next", "next", "next")
        expect(pages.table.locator("#step")).to_have_text("Speech")
        expect(pages.table.locator("#offline")).to_be_hidden()
