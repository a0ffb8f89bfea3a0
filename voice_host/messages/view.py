"""The game as a screen may show it. There is no field here for a secret before the reveal."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal

from voice_host.messages.commands import Command, Question


@dataclass(frozen=True)
class SeatView:
    seat: int
    name: str
    fouls: int
    out: str | None
    role: str | None
    """Only once the host has revealed the roles; likewise `points`."""
    points: float | None


@dataclass(frozen=True)
class View:
    stage: str
    step: int
    phase: str | None
    number: int
    deck: int | None
    seats: tuple[SeatView, ...]
    speaker: int | None
    turn: str | None
    seconds_left: float | None
    running: bool
    paused: bool
    nominees: tuple[int, ...]
    votes: tuple[tuple[int, int | None], ...]
    candidate: int | None
    vote_cancelled: bool
    question: Question | None
    winner: str | None
    revealed: bool


@dataclass(frozen=True)
class Choices:
    """What the host may do now."""

    next_step: str | None
    """What `next` would do, as a key in the phrase files."""
    commands: tuple[Command, ...]


@dataclass(frozen=True)
class HostView:
    """For the host's own screens. Even this holds no role and no check."""

    view: View
    choices: Choices
    revision: int
    knows_roles: bool


class Audience:
    """Something that shows the game. Each method is called from the game's thread."""

    def event(self, event: Mapping[str, Any]) -> None:
        """A public event."""

    def show(self, state: HostView, *, public: bool) -> None:
        """The state has changed; unless `public`, only in what the table may not notice."""

    def mark(self, outcome: Literal["taken", "not_taken", "not_understood"]) -> None:
        """All that is shown of a secret entry, or of a line that might have been one."""

    def notice(self, text: str) -> None:
        """A message for the host alone."""

    def pair_again(self) -> None:
        """The host wants to connect another remote."""

    def refresh(self, now: float, level: float | None, *, talking: bool) -> None:
        """Many times a second, with the microphone's level and whether its button is down."""
