"""The spoken game in real time, on a virtual sound card whose microphone hears the speaker."""

from pathlib import Path

import numpy as np
import psutil

from scripts.release.checking import hold, need_programs, need_whisper, run
from scripts.tools.driving import PRODUCT, LiveGame
from scripts.tools.night_sound import beats_in, levels
from scripts.tools.sound_card import RATE, SoundCard, sound_card
from scripts.tools.spoken_game import DEPARTURES, prepare, speak_game
from voice_host.audio.samples import Samples
from voice_host.audio.sound_files import read_sound

_LONGEST_MEDIAN_DELAY_SECONDS = 1.0
_MOST_MEGABYTES = 800
_FURTHEST_OFF_BEAT_SECONDS = 0.002
_QUIETEST_NIGHT_LEVEL = 0.005


def check(folder: Path) -> str:
    need_programs("pulseaudio", "pactl")
    need_whisper()
    config, delays, most = prepare(folder), [], 0.0
    options = ("--config", config, "--lang", "ru")
    with sound_card() as card, LiveGame(*options, "--engine", "whisper") as game:
        card.echo()
        game.expect(300, event="ready")
        for exchange in speak_game(game, card.say):
            delays.append(exchange.delay)
            most = max(most, megabytes(game))
            if exchange.step == "night":
                night = _record_the_night(game, card)
            elif exchange.step == "nominate-5":
                _unplug_for_a_moment(game, card)

    left = [(event["seat"], event["how"]) for event in game.events if event["event"] == "left"]
    winners = [event["winner"] for event in game.events if event["event"] == "over"]
    hold((left, winners) == (DEPARTURES, ["red"]), f"the game went {left}, won by {winners}")
    hold(levels(night, RATE, 0.03).min() > _QUIETEST_NIGHT_LEVEL, "a gap in the night's sound")
    run(*PRODUCT, "call", *options, "--out", "call.wav", folder=folder)
    off_beat = abs(beats_in(night, read_sound(folder / "call.wav", RATE), RATE) - 1).max()
    median, slow = np.percentile(delays, [50, 95])
    found = (
        f"{len(delays)} phrases; delay: median {median:.2f} s, 95th percentile {slow:.2f} s; "
        f"{most:.0f} MB; the call {1000 * off_beat:.1f} ms off the beat"
    )
    hold(median <= _LONGEST_MEDIAN_DELAY_SECONDS, f"too slow: {found}")
    hold(most <= _MOST_MEGABYTES, f"too much memory: {found}")
    hold(off_beat <= _FURTHEST_OFF_BEAT_SECONDS, f"an uneven call: {found}")
    return found


def megabytes(game: LiveGame) -> float:
    process = psutil.Process(game.process.pid)
    family = [process, *process.children(recursive=True)]
    return sum(each.memory_info().rss for each in family) / 1e6


def _record_the_night(game: LiveGame, card: SoundCard) -> Samples:
    """From a second in, when its sound has come up."""
    game.expect(event="said")
    with card.recording() as speaker:
        game.expect(text="Шериф засыпает.")
        return speaker.samples(RATE)


def _unplug_for_a_moment(game: LiveGame, card: SoundCard) -> None:
    card.unplug()
    game.expect(event="paused")
    card.plug_in()
    card.echo()
    game.notice("Микрофон снова работает")
    game.notice("Динамик снова работает")
    game.type("продолжаем")
    game.expect(event="resumed")
