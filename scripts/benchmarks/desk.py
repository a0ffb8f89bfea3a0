"""How soon the desk opens and answers, and what it costs a spoken command.

python -m scripts.benchmarks.desk [--commands N]
"""

import argparse
import os
import statistics
import tempfile
import time
from pathlib import Path
from unittest import mock

from playwright.sync_api import Browser, Page

from scripts.tools.desk_driving import LiveDesk
from scripts.tools.driving import LiveGame, chromium, in_milliseconds
from scripts.tools.sound_card import SoundCard, sound_card
from voice_host.audio.samples import HEARING_RATE, trimmed
from voice_host.audio.sound_files import read_sound
from voice_host.recognizers.recordings import recording

_STARTS = 3
_TRIES = 3
_COMMANDS_A_TURN = 3
_LOADING_SECONDS = 600
_HEARING_SECONDS = 6
_NO_DOUBLE_CLICK_MS = 700
_TO_A_LONG_SPEECH = ("начать игру", "дальше", "дальше", "дальше")
_CLICKS = (
    ("#bar [value=settings]", ".setting"),
    ("#bar [value=results]", ".paper > *"),
    ("#bar [value=evening]", "textarea"),
    ("#bar [value=game]", ".seat"),
    ("[data-seat='5']", ".sheet .big"),
    (".sheet .big", "[data-seat='5'] .fouls-1"),
)
_TIME_A_CLICK = """async ([target, answer]) => {
    const began = performance.now();
    document.querySelector(target).click();
    do await new Promise(requestAnimationFrame); while (!document.querySelector(answer));
    return (performance.now() - began) / 1000;
}"""


def opening(browser: Browser) -> float:
    began = time.monotonic()
    with LiveDesk() as desk, desk.open_in(browser) as page:
        page.wait_for_selector(".tile")
        return time.monotonic() - began


def clicks(page: Page) -> list[float]:
    delays = []
    for click in _CLICKS:
        delays.append(float(page.evaluate(_TIME_A_CLICK, click)))
        page.wait_for_timeout(_NO_DOUBLE_CLICK_MS)
    return delays


def spoken_delays(game: LiveGame, card: SoundCard, commands: int) -> list[float]:
    """From the end of the speech to its acceptance."""
    sound = trimmed(read_sound(recording("ru", "foul-6"), HEARING_RATE), HEARING_RATE)
    delays = []
    for _ in range(_TRIES * commands):
        game.wait_for_quiet()
        ended = card.say(sound)
        heard = game.first_of([{"command": "foul", "args": {"seat": 6}}], _HEARING_SECONDS)
        if heard:
            delays.append(heard["seen"] - ended)
            game.type("отмена")
        if len(delays) == commands:
            return delays
    raise TimeoutError(f"only {len(delays)} commands were heard: {game.events[-4:]}")


def delays_in_turn(
    desk: LiveDesk, browser: Browser, card: SoundCard, commands: int
) -> tuple[float, float]:
    """Medians with the page closed and open, turn and turn about: cores change their speed."""
    closed: list[float] = []
    opened: list[float] = []
    while len(opened) < commands:
        closed += spoken_delays(desk, card, _COMMANDS_A_TURN)
        with desk.open_in(browser) as page:
            page.click("#bar [value=game]")
            page.wait_for_selector(".seat")
            opened += spoken_delays(desk, card, _COMMANDS_A_TURN)
    return statistics.median(closed), statistics.median(opened)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--commands", type=int, default=9, help="spoken with the page open, and closed"
    )
    commands = parser.parse_args().commands
    with (
        tempfile.TemporaryDirectory() as folder,
        mock.patch.dict(os.environ, VOICE_HOST_DATA=folder),
        sound_card() as card,
        chromium() as browser,
    ):
        config = Path(folder, "long-speeches.yaml")
        config.write_text("timers: {speech: 3600}", encoding="utf-8")
        opened = statistics.median(opening(browser) for _ in range(_STARTS))
        print(f"from the command to the page: {opened:.2f} s")
        with LiveDesk("--config", config) as desk:
            with desk.open_in(browser) as page:
                page.click("#bar [value=game]")
                desk.expect(_LOADING_SECONDS, event="ready")
                desk.type(*_TO_A_LONG_SPEECH)
                print(f"a click to its answer on the screen: {in_milliseconds(clicks(page))}")
            alone, watched = delays_in_turn(desk, browser, card, commands)
        print(
            f"end of speech to acceptance: {alone:.2f} s with the page closed, "
            f"{watched:.2f} s with it open ({watched / alone - 1:+.0%})"
        )


if __name__ == "__main__":
    main()
