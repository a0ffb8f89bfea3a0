"""Dealing on a screen: by phone on a poor Wi-Fi, and on the laptop."""

from urllib.parse import urlsplit

import numpy as np
import pytest
from playwright.sync_api import expect

from tests.helpers import NAMES
from tests.rig.browser import pass_time, stopped_context
from tests.rig.program import Desk
from tests.rig.waiting import until
from tests.web.desk.using import click, light
from voice_host.decks.store import DeckStore
from voice_host.engine.roles import SEATS

DARK_SHARE_OF_WHITE = 0.02
ONCE_THE_CARDS_ARE_PAINTED = """import("/static/dealer/cards.js").then(
  async ({ paintCards }) => void (await paintCards(innerWidth, innerHeight)))"""


@pytest.fixture
def phone(desk, page, browser):
    desk.call("save_settings", typed={"screen.address": "127.0.0.1", "screen.port": "0"})
    desk.call("change_roster", kind="TakeList", names=NAMES, shuffle=False)
    click(page, "Раздать без принтера")
    click(page, "На телефоне", exact=False)
    expect(page.locator(".warning")).to_contain_text("предупредит")
    with stopped_context(browser, viewport={"width": 390, "height": 720}) as pocket:
        phone = pocket.new_page()
        phone.link = page.locator("canvas.qr").get_attribute("data-link")
        phone.goto(phone.link)
        yield phone


def wait_until(screen, is_reached):
    until(lambda: is_reached() or pass_time(screen, 0.25))


def take(screen, seat):
    button = screen.locator(".take:enabled", has_text=f"{seat} · {NAMES[seat - 1]}")
    wait_until(screen, button.is_visible)
    assert screen.locator(".hold").is_hidden()
    button.click()
    screen.locator(".hold").hover()


def hold(screen):
    with screen.expect_request("**/card") as asked:
        screen.mouse.down()
        wait_until(screen, asked.is_done)
    return asked.value


def look(screen, while_shown=lambda: None):
    asked = hold(screen)
    screen.locator(".face canvas").wait_for()
    while_shown()
    screen.mouse.up()
    wait_until(screen, screen.locator(".face").is_hidden)
    return asked.response().json()["result"]


def assert_no_peeking(screen):
    asked, peek = [], screen.locator(".peek")
    expect(peek).to_contain_text("после старта")
    screen.on("request", lambda request: asked.append(request.url))
    peek.dispatch_event("pointerdown")
    screen.evaluate("fetch('/texts')")
    assert [url for url in asked if url.endswith("/roles")] == []


def lose_the_answer(route):
    route.fetch()
    route.abort()


def test_a_phone_shows_each_card_once_and_all_in_the_same_light(desk, page, phone, browser):
    roles, lights = [], []
    for seat in SEATS:
        take(phone, seat)
        phone.mouse.down()  # A brush of the hand uses up no card.
        phone.evaluate(ONCE_THE_CARDS_ARE_PAINTED)
        pass_time(phone, 0.4)
        phone.mouse.up()
        expect(phone.locator(".note")).to_contain_text("Держите")
        roles.append(look(phone, lambda: lights.append(light(phone))))
        until(lambda seat=seat: "error" in desk.call("card", seat=seat))
    expect(phone.locator("h1")).to_have_text("Раздача закончена")
    expect(page.locator(".main .big")).to_have_text("Начать игру")
    assert (desk.call("roles")["result"], DeckStore().numbers()) == (roles, [])
    phone.goto(desk.status()["links"]["remote"])  # Its Back button may lead there.
    assert_no_peeking(phone)
    with stopped_context(browser) as elsewhere:
        stranger = elsewhere.new_page()
        stranger.goto(phone.link)
        expect(stranger.locator(".note")).to_contain_text("не действует")

    assert np.allclose(lights, np.mean(lights, axis=0), rtol=0.04)
    assert np.max(lights) < 3 * DARK_SHARE_OF_WHITE


def test_a_lost_or_late_answer_shows_nobody_anothers_card(desk, phone):
    take(phone, 1)
    phone.route("**/card", lose_the_answer, times=1)
    hold(phone)
    expect(phone.locator(".note")).to_contain_text("Не передавайте")
    phone.mouse.up()

    held_up = []
    phone.route("**/card", lambda route: held_up.append(route), times=1)
    hold(phone)
    wait_until(phone, lambda: held_up)
    phone.mouse.up()
    with phone.expect_response("**/card"):
        held_up[0].continue_()
    pass_time(phone, 0.1)
    assert (phone.locator("h1").inner_text(), phone.locator("canvas").count()) == ("Место 1", 0)

    phone.route("**/card_seen", lambda route: route.abort())
    assert look(phone) == desk.call("card", seat=1)["result"]
    phone.reload()  # The laptop still believes that the card has not been seen.
    expect(phone.locator(".note")).to_contain_text("Не передавайте")
    assert phone.locator("button:visible").count() == 0
    phone.route("**/card_seen", lose_the_answer, times=1)
    phone.route("**/card_seen", lambda route: route.continue_())
    take(phone, 2)
    assert desk.status()["dealing"]["seat"] == 2


def test_a_deal_goes_on_after_a_kill_with_the_same_phone_and_cards(desk, phone, window):
    take(phone, 1)
    first = look(phone)
    take(phone, 2)
    second = desk.call("card", seat=2)["result"]
    desk.process.kill()
    desk.process.wait()
    with Desk() as again, again.open_in(window) as page:
        expect(page.locator(".by-phone h1")).to_have_text("Место 2")
        assert urlsplit(again.status()["links"]["deal"]).port == urlsplit(phone.link).port
        assert look(phone) == second
        take(phone, 3)
        for seat in SEATS[2:]:
            again.call("card_seen", seat=seat)
        assert again.call("roles")["result"][:2] == [first, second]


def test_no_press_of_the_tenth_players_opens_the_hosts_screen(desk, page):
    desk.call("change_roster", kind="TakeList", names=NAMES, shuffle=False)
    desk.call("begin_dealing", by_phone=False)
    for seat in SEATS[:-1]:
        desk.call("card_seen", seat=seat)
    page.reload()
    wait_until(page, page.locator(".take").is_visible)
    spots = [page.locator(each).bounding_box() for each in (".take", ".place")]
    take(page, 10)
    look(page)
    expect(page.locator(".dealing h1")).to_have_text("Все видели карты")
    for key in (" ", "Enter", "Tab", "Enter", "Escape", " "):
        page.keyboard.press(key)
    for box in spots:
        page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    assert page.locator("#dealing").is_visible()
    assert page.locator("dialog[open]").count() == 0

    click(page, "Я ведущий")
    expect(page.locator("dialog[open]")).to_contain_text("Если вы игрок")
    click(page, "Я ведущий")
    assert_no_peeking(page)
    desk.process.kill()
    desk.process.wait()
    with Desk() as again, again.open_in(page.context) as reopened:
        click(reopened, "Игра")
        until(lambda: again.status()["power"] == "on")
        assert_no_peeking(reopened)
        again.type("начать игру")
        expect(reopened.locator(".peek")).to_be_enabled()
