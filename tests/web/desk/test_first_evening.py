"""A new host's first evening, with a browser, a microphone and no terminal."""

from functools import partial

import openpyxl
from playwright.sync_api import expect

from tests.rig.browser import pass_time
from tests.rig.program import Desk
from tests.rig.scripted import speak
from tests.web.desk.using import click, download, next_step

PLAYERS = [f"{name} {n}" for name in ("Fox", "Owl", "Elk") for n in ("Red", "Grey", "Old", "Wee")]
STEPS_OF_THE_OPENING_NIGHT = 3


class Host:
    def __init__(self, desk, page):
        self.desk, self.page = desk, page

    def say(self, words, **expected):
        """With a yes if the assistant asks."""
        for text in (f"Assistant, {words}", "Yes"):
            self.desk.wait_for_quiet()
            self.desk.say(speak(text))
            reply = self.desk.first_of([{"event": "heard"}, {"for": "confirm"}], 6)
            if reply["event"] == "heard":
                break
        assert expected.items() <= reply.items()

    def first_run(self):
        desk, page = self.desk, self.page
        click(page, "English")
        click(page, "Download Vosk (1 MB)")
        expect(page.get_by_text("The model is ready")).to_be_visible()
        next_step(page, "Say something…")
        while page.get_by_text("There is sound").is_hidden():
            desk.say(speak("One"))
        next_step(page, "The voice")
        click(page, "The voice")
        desk.run_while(page.locator(".onward.chief").is_hidden)
        assert abs(desk.world("played", 0, desk.now)).max() > 0.05
        next_step(page, "Begin")
        click(page, "Begin")
        for place in range(5):
            desk.run_while(partial(self.is_not_yet_recording, place))
            prompt = page.locator(f".prompts p:nth-child({place + 1}).now")
            desk.say(speak(prompt.inner_text()))
        desk.run_while(page.locator(".verdict").is_hidden)
        expect(page.locator(".verdict")).to_contain_text("5 of 5")
        assert page.locator(".prompts .right").count() == 5
        click(page, "Done")

    def is_not_yet_recording(self, place):
        progress = self.desk.status()["progress"]
        return not (progress and progress["is_recording"] and len(progress["results"]) == place)

    def play(self, deck):
        page = self.page
        click(page, "Evening")
        click(page, "Printed cards", exact=False)
        page.locator(".deck", has_text=f"Deck {deck}").get_by_text("Play with it").click()
        self.desk.expect(command="deck")
        self.say("start the game", command="start")
        self.desk.type(*["next"] * STEPS_OF_THE_OPENING_NIGHT)
        self.desk.run_until(event="floor")
        self.say("foul for player six", command="foul", args={"seat": 6})
        expect(page.locator('[data-seat="6"] .fouls-1')).to_be_visible()
        expect(page.locator(".last")).to_contain_text("6")
        self.say("forfeit player three", command="forfeit", args={"seat": 3})
        self.desk.expect(event="over")


def test_from_empty_folders_to_a_downloaded_rating(window, hub):
    options = {"stand_ins": ["room", "scripted"]}
    with Desk("--engine", "vosk", **options) as desk, desk.open_in(window) as page:
        host = Host(desk, page)
        host.first_run()

        page.locator("textarea").fill("\n".join(PLAYERS))
        pass_time(page, 1)
        click(page, "Seat them")
        click(page, "Printed cards")
        page.get_by_label("How many games").select_option("2")
        assert download(page, "Make and download").read_bytes().startswith(b"%PDF")
        click(page, "Close")

        host.play(deck=1)
        desk.type("new game")
        desk.expect(command="new_game")
        host.play(deck=2)

        click(page, "Results")
        expect(page.locator("tbody tr")).to_have_count(len(PLAYERS))
        book = openpyxl.load_workbook(download(page, "Excel"))
        assert set(PLAYERS) <= {cell for row in book.worksheets[0].values for cell in row}
        assert not desk.troubles
