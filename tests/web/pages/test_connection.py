"""The pages on a poor connection, through a restart, and beside a real voice."""

from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.helpers import TO_DAY_ONE, require
from tests.rig.served import served
from tests.web.pages.relay import Relay
from tests.web.pages.using import Pages


@pytest.fixture
def relay(day):
    """The remote now reaches the game through it."""
    direct = day.remote
    with closing(Relay(day.server.port)) as relay:
        day.remote = day.open_paired(f"http://127.0.0.1:{relay.port}/")
        yield relay
        day.remote.close()
    day.remote = direct


def fouls(pages, seat):
    return pages.server.state()["seats"][seat - 1]["fouls"]


def test_an_impatient_thumb_on_a_slow_connection_counts_once(day, relay):
    day.let_the_step_settle()
    sent = []
    day.remote.on("request", lambda request: sent.append(request.url))
    relay.flowing.clear()
    for _ in range(3):
        day.remote.locator(".big").dispatch_event("click")
        day.pass_time(0.1)
    relay.flowing.set()
    assert day.settle()["speaker"] == 2
    assert sum(url.endswith("/tap") for url in sent) == 1


@pytest.mark.parametrize(
    ("lost", "verdict", "count"), [("answers", "Принято", 1), ("requests", "Не принято", 0)]
)
def test_a_tap_with_no_answer_is_found_out(day, relay, lost, verdict, count):
    message = day.remote.locator(".message")
    day.tap(3)
    relay.loses = lost
    day.button("Фол").dispatch_event("click")
    day.run_until(message.get_by_text("Выясняю").is_visible, 0.3)
    assert fouls(day, 3) == count
    relay.loses = None
    day.run_until(lambda: "Выясняю" not in message.inner_text(), 0.3)
    expect(message).to_have_text(verdict)
    assert fouls(day, 3) == count


def test_a_dead_program_stops_the_timer_and_its_game_is_resumed_from_the_page(browser, tmp_path):
    with served(tmp_path, "--lang", "en") as server, closing(Pages(browser, server)) as pages:
        table, remote = pages.table, pages.remote
        server.type("start the game", "next", "next", "next", "foul 3")
        expect(table.locator("#step")).to_have_text("Speech")
        server.game.process.kill()
        for page, timer in ((table, "#timer"), (remote, ".timer")):
            expect(page.locator(timer)).to_have_text("–:––")
            expect(page.locator(".disconnected")).to_contain_text("No connection")
        expect(table.locator("#day")).to_have_css("opacity", "0.25")

        with served(tmp_path, "--lang", "en", port=server.port) as pages.server:
            pages.run_until(remote.locator(".controls:not(.disconnected)").is_visible)
            pages.take_key()
            expect(remote.locator(".big span")).to_have_text("Go back to the unfinished game")
            pages.tap("Go back to the unfinished game", "Resume")
            pages.run_until(table.locator("#offline").is_hidden)
            expect(table.locator(".fouls i.on")).to_have_count(1)
            assert not pages.settle()["paused"]
        assert pages.troubles == []


def test_with_real_narration_the_timer_waits_and_a_check_in_the_gap_is_asked_about(
    browser, tmp_path
):
    require("espeak-ng")
    with (
        served(tmp_path, "--audio-out", tmp_path / "voice.wav") as server,
        closing(Pages(browser, server)) as pages,
    ):
        server.type(*TO_DAY_ONE)
        state = pages.settle()
        assert (state["speaker"], state["running"]) == (1, False)
        expect(pages.table.locator("#timer")).to_have_text("1:00")
        pages.tap(7, "Выставить")
        server.skip_to(speaker=1, running=True)
        pages.run_until(pages.table.locator("#timer", has_text="0:5").is_visible)

        pages.tap("Ещё", "Ночь", "Да", 5, "Убит")
        server.skip_to(stage="sheriff", running=False)
        pages.let_the_step_settle()
        pages.tap(6, "Проверка дона")
        expect(pages.remote.locator(".chosen")).to_have_text("шериф")
        server.skip_to(stage="best_move")
        expect(pages.table.locator(".note")).to_have_text("убит")
        assert all(event["seconds"] for event in server.game.events if event["event"] == "said")
        assert pages.troubles == []
