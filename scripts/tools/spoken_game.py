"""The demo's game, spoken to a live `voice-host play` from the deal to the reveal."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple, Protocol

from scripts.setup.environment import ROOT
from scripts.tools.driving import Event
from voice_host.audio.samples import HEARING_RATE, Samples, trimmed
from voice_host.audio.sound_files import read_sound
from voice_host.decks.dealing import CODE_BYTES, Deck, openings
from voice_host.decks.store import DeckStore
from voice_host.engine.roles import Deal
from voice_host.phrases.language import phrase_file
from voice_host.recognizers.recordings import recording

DEPARTURES = [(3, "voted"), (1, "shot"), (5, "voted"), (9, "voted")]
_DEAL = Deal(3, 5, 9, 8)
_DECK, _DECK_RECORDING = 42, ROOT / "tests" / "recordings" / "deck.ogg"
_QUICK_NIGHTS = """
timers: {arrangement: 1, sheriff_signal: 1, seating: 1, check: 1, settle: 0.5, call_beat: 1,
         best_move: 7, answer: 30}
"""
_PATIENCE_SECONDS, _LONGEST_NIGHT_SECONDS = 6, 120
_REPLIES: list[Event] = [{"event": "heard"}, {"for": "confirm"}]


class RunningGame(Protocol):
    """On the real clock, or on a test's."""

    @property
    def events(self) -> list[Event]: ...

    def first_of(self, wanted: list[Event], seconds: float, /) -> Event | None: ...

    def wait_for_quiet(self) -> None: ...


class Exchange(NamedTuple):
    step: str
    delay: float
    """From the end of the host's speech to its acceptance, or to the start of "Are you sure?"."""


def prepare(folder: Path) -> Path:
    """Store the game's deck, and write a config with short nights in this folder."""
    codes = tuple(
        text + "x" * (CODE_BYTES - len(text.encode())) for text in openings(_DECK, _DEAL, "ru")
    )
    DeckStore().take_in([Deck(_DECK, _DEAL, "ru", codes, "2026-01-01")])
    path = folder / "quick.yaml"
    path.write_text(_QUICK_NIGHTS, encoding="utf-8")
    return path


def speak_game(game: RunningGame, speak: Callable[[Samples], float]) -> Iterator[Exchange]:
    """Each thing is said once. `speak` returns the time at which its sound ended."""

    def say(name: str) -> float:
        path = _DECK_RECORDING if name == "deck" else recording("ru", name)
        game.wait_for_quiet()
        return speak(trimmed(read_sound(path, HEARING_RATE), HEARING_RATE))

    def command(name: str) -> Iterator[Exchange]:
        for clip in (name, "yes"):
            ended = say(clip)
            if not (reply := game.first_of(_REPLIES, _PATIENCE_SECONDS)):
                raise TimeoutError(f"{clip} was not heard, after {game.events[-4:]}")
            yield Exchange(name, _began(reply, game.events) - ended)
            if reply["event"] == "heard":
                return

    seen = 0
    for name, step in ({"deck": {}} | phrase_file("ru", "demo")["steps"]).items():
        moment = step.get("after", {})
        has_come = not moment or any(moment.items() <= e.items() for e in game.events[seen:])
        if not (has_come or game.first_of([moment], _LONGEST_NIGHT_SECONDS)):
            raise TimeoutError(f"no {moment} after {game.events[-4:]}")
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
