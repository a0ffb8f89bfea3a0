"""The demo's game, spoken through the virtual sound card to a live `voice-host play`."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from scripts.driving import Event, LiveGame
from scripts.sound_card import SoundCard
from voice_host.audio.samples import HEARING_RATE, trimmed
from voice_host.audio.sound_files import read_sound
from voice_host.phrases.language import phrase_file
from voice_host.recognizers.recordings import recording

_QUICK_NIGHTS = """
timers: {arrangement: 1, sheriff_signal: 1, seating: 1, check: 1, settle: 0.5, call_beat: 1,
         best_move: 7, answer: 30}
"""
_TRIES = 4
_PATIENCE_SECONDS = 6
_REPLIES: list[Event] = [{"event": "heard"}, {"for": "confirm"}]


class Exchange(NamedTuple):
    step: str
    reply: Event
    delay: float
    """From the end of the host's speech to its acceptance, or to the start of "Are you sure?"."""
    is_typed: bool


def quick_config(folder: Path) -> Path:
    path = folder / "quick.yaml"
    path.write_text(_QUICK_NIGHTS, encoding="utf-8")
    return path


def speak_game(
    game: LiveGame, card: SoundCard, language: str = "ru", *, types_when_behind: bool = False
) -> Iterator[Exchange]:
    """Each reply of the assistant, as it comes. What is not heard is said again.

    With `types_when_behind`, it is typed instead if the assistant says that it cannot keep up.
    """
    script = phrase_file(language, "demo")
    texts = {name: step["say"] for name, step in script["steps"].items()} | {"yes": script["yes"]}
    behind = phrase_file(language, "narration")["lines"]["falling_behind"]

    def say(name: str) -> float:
        game.wait_for_quiet()
        return card.say(trimmed(read_sound(recording(language, name), HEARING_RATE), HEARING_RATE))

    def fell_behind_since(time: float) -> bool:
        return any(event.get("text") == behind and event["seen"] > time for event in game.events)

    def command(name: str) -> Iterator[Exchange]:
        for _ in range(_TRIES):
            for clip in (name, "yes"):
                ended = say(clip)
                reply = game.first_of(_REPLIES, _PATIENCE_SECONDS)
                is_typed = reply is None and types_when_behind and fell_behind_since(ended)
                if is_typed:
                    game.type(texts[clip])
                    reply = game.first_of(_REPLIES, _PATIENCE_SECONDS)
                if reply is None:
                    break
                yield Exchange(name, reply, _began(reply, game.events) - ended, is_typed)
                if reply["event"] == "heard":
                    return
        raise TimeoutError(f"{name} was not understood: {game.events[-4:]}")

    game.type(script["roles"])
    seen = 0
    for name, step in script["steps"].items():
        moment = step.get("after", {})
        if moment and not any(moment.items() <= event.items() for event in game.events[seen:]):
            game.expect(120, **moment)
        seen = len(game.events)
        if step.get("by") == "table":
            say(name)
        else:
            yield from command(name)


def _began(reply: Event, events: list[Event]) -> float:
    """`asks` comes only once the question has been spoken to its end."""
    if reply["event"] == "asks":
        reply = [e for e in events[: events.index(reply)] if e["event"] == "said"][-1]
    return float(reply["seen"])
