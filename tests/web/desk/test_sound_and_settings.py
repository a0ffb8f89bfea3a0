"""Sound and Settings, as a new host tries them."""

import os
import shutil
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import numpy as np
import pytest
import soundfile
from playwright.sync_api import expect

from tests.helpers import ROLES, TO_DAY_ONE
from tests.rig.program import Desk
from tests.rig.scripted import speak
from tests.rig.waiting import until
from tests.web.desk.using import click
from voice_host.audio.samples import HEARING_RATE, resample


@pytest.fixture
def in_a_room(hub):
    with Desk(stand_ins=["room"]) as desk:
        desk.call("end_first_run")
        yield desk
    assert not desk.troubles


def open_step(page, name):
    click(page, "Звук")
    page.locator(".rail").get_by_role("button", name=name, exact=False).first.click()


def test_the_chosen_language_outlasts_the_flag_that_it_was_chosen_against(bare_computer, window):
    def language_at_the_start(*flags, then_choosing=None):
        with Desk(*flags) as desk:
            language = desk.status()["language"]
            if then_choosing:
                with desk.open_in(window) as page:
                    click(page, then_choosing)
                    expect(page.locator(".story")).to_be_visible()
            return language

    assert language_at_the_start("--lang", "en", then_choosing="English") == "en"
    assert language_at_the_start() == "en"
    assert language_at_the_start("--lang", "en", then_choosing="Русский") == "en"
    assert language_at_the_start("--lang", "en") == "ru"


def test_ten_numbers_are_recorded_past_a_silent_take_and_a_stop(in_a_room, window):
    desk = in_a_room

    def say(seat, words="да"):
        desk.run_while(page.get_by_text(f"Скажите: {seat}", exact=True).is_hidden)
        desk.say(np.pad(speak(words), (HEARING_RATE // 2, 0)))
        desk.pass_time(2)

    with desk.open_in(window) as page:
        open_step(page, "Свой голос")
        click(page, "Записать все десять")
        say(1)
        say(2, "")
        expect(page.locator(".step .advice")).to_contain_text("Номер 2")
        say(2)
        desk.run_while(page.get_by_text("Скажите: 3").is_hidden)
        click(page, "Стоп")
        desk.run_while(page.get_by_text("Продолжить с номера 3").is_hidden)
        click(page, "Продолжить с номера 3")
        for seat in range(3, 11):
            say(seat)
        desk.run_while(page.get_by_text("Записать все десять").is_hidden)
        expect(page.get_by_label("Считать ночью моим голосом")).to_be_checked()


def test_a_second_tab_leaves_the_meter_running_or_says_who_has_the_microphone(in_a_room, window):
    desk = in_a_room
    with desk.open_in(window) as page:
        open_step(page, "Микрофон")
        until(lambda: (desk.status()["progress"] or {}).get("task") == "meter")
        with desk.open_in(window) as other:
            with other.expect_response("**/api/stop_sound"):
                click(other, "Звук")
            while page.get_by_text("Звук есть").is_hidden():
                assert desk.status()["progress"]["task"] == "meter"
                desk.say(speak("раз"))
            click(other, "Игра")
            expect(page.get_by_text("микрофон заняла другая вкладка")).to_be_visible()


def test_troubles_tells_a_voice_from_hiss_and_a_speaker_from_a_mute_one(in_a_room):
    desk, noise = in_a_room, np.random.default_rng(1).normal(0, 0.003, 3 * HEARING_RATE)
    hiss = noise.astype(np.float32)
    voice = hiss * np.where(np.arange(len(hiss)) % 8000 < 3000, 30, 1).astype(np.float32)

    def verdicts(subject, sound=hiss[:0]):
        with ThreadPoolExecutor() as pool:
            examining = pool.submit(desk.call, "examine", subject=subject)
            until(lambda: desk.status()["progress"])
            desk.world("say", sound)
            desk.run_while(lambda: not examining.done())
        desk.pass_time(1)
        return {each["verdict"] for each in examining.result()["result"]} - {"good"}

    assert (verdicts("microphone", hiss), verdicts("microphone", voice)) == ({"fault"}, set())
    by_bluetooth = resample(resample(voice, HEARING_RATE, 8000), 8000, HEARING_RATE)
    assert verdicts("microphone", by_bluetooth) == {"advice"}
    assert verdicts("speaker", voice) == {"advice"}
    desk.world("set_echo", 0.1)
    assert verdicts("speaker", hiss) == set()
    desk.call("save_settings", typed={"speech.volume": "0"})
    assert desk.call("examine", subject="speaker")["result"][-1]["verdict"] == "fault"


def test_a_paused_game_goes_on_without_the_files_that_its_settings_name(desk, write):
    phrases = write("own/phrases.yaml", "welcome: Здравствуйте.")
    soundfile.write(phrases.with_name("call-1.wav"), speak("раз"), HEARING_RATE)
    own = str(phrases.parent)
    typed = {"speech.phrases": str(phrases), "speech.recordings": own, "night.music": own}
    assert desk.call("save_settings", typed=typed)["result"] == {}
    desk.call("switch_on")
    desk.expect(event="said", text="Здравствуйте.")
    desk.type(*TO_DAY_ONE, "пауза")
    desk.call("microphones")
    shutil.rmtree(own)
    desk.call("switch_on")
    desk.expect(event="ready")
    desk.type("продолжаем", "фол 3")
    assert desk.expect(event="foul")["seat"] == 3
    assert sum(text.startswith("Пока") for text in desk.status()["notices"].values()) == 3


def test_settings_apply_until_the_game_starts_and_then_say_when(desk):
    desk.call("switch_on")
    desk.expect(event="ready")
    desk.type(ROLES)
    typed = {"timers.speech": "45", "rules.preset": "classic", "club.table": "7"}
    assert desk.call("save_settings", typed=typed)["notes"] == []
    desk.type(*TO_DAY_ONE[1:])
    assert desk.expect(event="floor")["seconds"] == 45
    [note] = desk.call("save_settings", typed={"timers.speech": "30"})["notes"]
    assert "со следующей игры" in note
    desk.type("принят 7", "голосование", "ппк 8")
    assert desk.expect(event="left")["seat"] == 7
    stored = desk.call("protocol", game="1")["result"]["sheet"]
    assert ["Стол", "7"] in stored["facts"]


@pytest.mark.skipif(os.name != "posix", reason="needs a named pipe")
def test_quit_ends_well_while_an_action_hangs(bare_computer, write):
    def drip():
        with suppress(OSError), config.open("wb", 0) as pipe:
            while desk.process.poll() is None:
                pipe.write(b"#")
                is_hung.set()
                threading.Event().wait(0.002)

    config, is_hung = write("c.yaml", ""), threading.Event()
    with ThreadPoolExecutor() as pool, Desk("--config", config) as desk:
        config.unlink()
        os.mkfifo(config)
        pool.submit(drip)
        pool.submit(desk.call, "save_settings", typed={"timers.speech": "45"})
        is_hung.wait()
        desk.call("shut_down")
        assert desk.process.wait() == 0
