"""Every key of config.yaml, with its default and its range."""

from dataclasses import asdict, dataclass, field, replace
from pathlib import Path
from typing import Annotated, Any, Literal

from annotated_types import Interval

from voice_host.club.names import tidy
from voice_host.conductor.setup import Setup, Timers
from voice_host.engine import rules, scoring
from voice_host.engine.rules import HouseRules, Preset, Rules
from voice_host.engine.scoring import Scoring
from voice_host.phrases.narrator import Form

VERSION = 1
Points = Annotated[float, Interval(ge=-100, le=100)]
Volume = Annotated[float, Interval(ge=0, le=1)]
RecognizerChoice = Literal["auto", "vosk", "whisper"]


@dataclass(frozen=True)
class RulesChoice(HouseRules):
    """A key that is None follows the preset."""

    preset: Preset = "tournament"
    third_foul_silences: bool | None = None
    removal_cancels_vote: bool | None = None
    first_lone_nominee_leaves: bool | None = None
    best_move: bool | None = None
    best_move_at_night: bool | None = None
    final_last_word: bool | None = None

    def in_force(self) -> Rules:
        return replace(rules.PRESETS[self.preset], **_written(self))


@dataclass(frozen=True)
class ScoringChoice:
    preset: Literal["club", "fsm", "fsm-2024", "plain"] = "club"
    win: Points | None = None
    best_move: tuple[Points, Points, Points] | None = None
    removal: Points | None = None
    forfeit: Points | None = None

    def figures(self) -> Scoring:
        return replace(scoring.PRESETS[self.preset], **_written(self))


def _written(choice: RulesChoice | ScoringChoice) -> dict[str, Any]:
    keys = asdict(choice).items()
    return {key: value for key, value in keys if value is not None and key != "preset"}


@dataclass(frozen=True)
class ListeningSettings:
    engine: RecognizerChoice = "auto"
    wake_word: str | None = None
    device: str | None = None
    push_to_talk: bool = False
    close_mic: bool = False
    any_voice: bool = False


@dataclass(frozen=True)
class Speech:
    engine: Literal["system", "piper"] = "system"
    voice: str | None = None
    rate: Annotated[float, Interval(ge=0.5, le=2)] = 1
    volume: Volume = 1
    device: str | None = None
    earpiece: str | None = None
    phrases: Path | None = None
    recordings: Path | None = None
    read_backs: Form = "auto"
    warning: Form = "auto"


@dataclass(frozen=True)
class NightSettings:
    masking: bool = True
    music: Path | None = None
    volume: Annotated[float, Interval(ge=0.05, le=1)] = 0.5


@dataclass(frozen=True)
class Screen:
    port: Annotated[int, Interval(ge=0, le=65535)] = 8710
    address: str | None = None


@dataclass(frozen=True)
class Club:
    name: str | None = None
    table: str | None = None
    judge: str | None = None

    def tidied(self) -> tuple[str, str, str]:
        return tidy(self.name or ""), tidy(self.table or ""), tidy(self.judge or "")


@dataclass(frozen=True)
class Settings:
    __pydantic_config__ = {"extra": "forbid", "allow_inf_nan": False}  # noqa: RUF012

    version: Annotated[int, Interval(ge=1, le=VERSION)] = VERSION
    language: str = "ru"
    rules: RulesChoice = field(default_factory=RulesChoice)
    timers: Timers = field(default_factory=Timers)
    scoring: ScoringChoice = field(default_factory=ScoringChoice)
    listening: ListeningSettings = field(default_factory=ListeningSettings)
    speech: Speech = field(default_factory=Speech)
    night: NightSettings = field(default_factory=NightSettings)
    screen: Screen = field(default_factory=Screen)
    club: Club = field(default_factory=Club)

    def setup(self) -> Setup:
        return Setup(self.rules.in_force(), self.timers, self.scoring.figures())
