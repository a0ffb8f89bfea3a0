"""What a game is played under, fixed when it begins."""

from dataclasses import dataclass, field
from typing import Annotated, NamedTuple

from annotated_types import Interval

from voice_host.engine.roles import Deal
from voice_host.engine.rules import Rules
from voice_host.engine.scoring import Scoring
from voice_host.engine.state import Stage, Table
from voice_host.messages.events import TurnKind

FASTEST_BEAT, SLOWEST_BEAT = 1.0, 2.5
_MOST_ALIVE_FOR_SHORT_SPEECH = 4

Seconds = Annotated[float, Interval(ge=0.1, le=3600)]


@dataclass(frozen=True)
class Timers:
    arrangement: Seconds = 60
    sheriff_signal: Seconds = 5
    seating: Seconds = 20
    speech: Seconds = 60
    silent_turn: Seconds = 10
    short_speech: Seconds = 30
    tie_speech: Seconds = 30
    last_word: Seconds = 60
    best_move: Seconds = 20
    call_beat: Annotated[float, Interval(ge=FASTEST_BEAT, le=SLOWEST_BEAT)] = 1.5
    check: Seconds = 10
    settle: Seconds = 2
    answer: Seconds = 8
    vote_window: Seconds = 2
    grace: Seconds = 3


@dataclass(frozen=True)
class Setup:
    rules: Rules = field(default_factory=Rules)
    timers: Timers = field(default_factory=Timers)
    scoring: Scoring = field(default_factory=Scoring)
    names: tuple[str, ...] = ()


class KnownDeck(NamedTuple):
    deal: Deal
    played: bool


_TURNS: dict[Stage, TurnKind] = {
    Stage.SPEECH: "speech",
    Stage.TIE_SPEECH: "tie",
    Stage.VICTIM_WORD: "last_word",
    Stage.LAST_WORD: "last_word",
    Stage.BEST_MOVE: "best_move",
    Stage.NIGHT_BEST_MOVE: "best_move",
}
_TIMER_OF = {
    Stage.ARRANGEMENT: "arrangement",
    Stage.SHERIFF_SIGNAL: "sheriff_signal",
    Stage.SEATING: "seating",
    Stage.BEST_MOVE: "best_move",
    Stage.NIGHT_BEST_MOVE: "best_move",
    Stage.VICTIM_WORD: "last_word",
    Stage.SPEECH: "speech",
    Stage.TIE_SPEECH: "tie_speech",
    Stage.LAST_WORD: "last_word",
    Stage.DON: "check",
    Stage.SHERIFF: "check",
    Stage.DAWN: "settle",
}


def turn_kind(table: Table) -> TurnKind | None:
    if table.penalised and len(table.alive) > _MOST_ALIVE_FOR_SHORT_SPEECH:
        return "silent"
    return _TURNS.get(table.stage)


def step_seconds(table: Table, timers: Timers) -> float | None:
    """How long the step lasts once it has been announced; None if it waits for the host."""
    if table.penalised:
        return timers.silent_turn if turn_kind(table) == "silent" else timers.short_speech
    if table.stage is Stage.CALL:
        return 0  # The call is its own announcement.
    name = _TIMER_OF.get(table.stage)
    return getattr(timers, name) if name else None
