"""The demo's game, spoken through the virtual sound card to a live `voice-host play`."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from scripts.driving import Event, LiveGame
from scripts.sound_card import SoundCard
from voice_host.audio.samples import HEARING_RATE, trimmed
from voice_host.audio.sound_files import read_sound
from voice_host.phrases.language import phrase_file
from voice_host.runtime.demo_host import recording

_QUICK_NIGHTS = """
timers: {arrangement: 1, sheriff_signal: 1, seating: 1, check: 1, settle: 0.5, call_beat: 1,
         best_move: 7}
"""
_TRIES = 3


class Exchange(NamedTuple):
    step: str
    reply: Event
    delay: float
    """From the end of the host's speech to the reply."""


def quick_config(folder: Path) -> Path:
    path = folder / "quick.yaml"
    path.write_text(_QUICK_NIGHTS, encoding="utf-8")
    return path


def speak_game(game: LiveGame, card: SoundCard, language: str = "ru") -> Iterator[Exchange]:
    script = phrase_file(language, "demo")

    def say(name: str) -> float:
        game.wait_for_quiet()
        return card.say(trimmed(read_sound(recording(language, name), HEARING_RATE), HEARING_RATE))

    def exchange(name: str) -> Exchange:
        for _ in range(_TRIES):
            ended = say(name)
            if reply := game.first_of([{"event": "heard"}, {"for": "confirm"}], 8):
                return Exchange(name, reply, reply["seen"] - ended)
        raise TimeoutError(f"{name} was not understood: {game.events[-4:]}")

    game.type(script["roles"])
    for name, step in script["steps"].items():
        if "after" in step:
            game.expect(120, **step["after"])
        if step.get("by") == "table":
            say(name)
            continue
        yield (done := exchange(name))
        if done.reply["event"] == "asks":
            yield exchange("yes")
