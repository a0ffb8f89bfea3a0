"""The game as a screen may show it. There is no field here for a secret before the reveal."""

from dataclasses import dataclass
from typing import Literal

from voice_host.engine.roles import Role, Seat, Seats
from voice_host.engine.state import How, Stage, Winner
from voice_host.messages.commands import Command, Question
from voice_host.messages.events import Event, Phase, TurnKind

Moment = Literal["before_game", "in_game", "after_game"]
CheckAnswer = Literal["sheriff", "not_sheriff", "black", "red"]
NextStep = Literal["start", "next", "vote", "night", "resume", "reveal", "new_game"]
Caution = Literal[
    "takes_a_seat",
    "ends_the_game",
    "closes_the_game",
    "abandons_the_game",
    "forgets_the_voice",
    "closes_without_roles",
    "has_no_roles",
    "changes_the_victim",
    "changes_a_count",
    "counts_again",
    "replaces_roles",
    "replaces_deck",
    "loses_turns",
    "wakes_the_town",
    "skips_speeches",
    "returns_to_a_turn",
]
"""Why a page asks before it sends a command."""


@dataclass(frozen=True)
class SeatView:
    seat: Seat
    name: str
    fouls: int
    technical_fouls: int
    out: How | None
    extra_points: float
    role: Role | None
    """Only once the host has revealed the roles; likewise `points`."""
    points: float | None


@dataclass(frozen=True)
class CountView:
    seat: Seat
    hands: int | None
    voters: Seats
    """As the host has named them."""


@dataclass(frozen=True)
class RoundView:
    counts: tuple[CountView, ...]
    is_revote: bool
    hands_to_lift: int | None
    electorate: Seats


@dataclass(frozen=True)
class View:
    """What everyone at the table may know."""

    stage: Stage
    step: int
    phase: Phase | None
    number: int
    deck: int | None
    seats: tuple[SeatView, ...]
    speaker: Seat | None
    turn: TurnKind | None
    seconds_left: float | None
    running: bool
    paused: bool
    nominees: Seats
    at_stake: Seats
    """Who may still leave by today's vote: the nominees, then only the tied."""
    votes: tuple[tuple[Seat, int | None], ...]
    """The last of `rounds`, by day."""
    rounds: tuple[RoundView, ...]
    """Of today's vote, or of the one that ended the game."""
    candidate: Seat | None
    vote_cancelled: bool
    best_move: Seats
    question: Question | None
    winner: Winner | None
    revealed: bool
    sitting_out: tuple[str, ...]
    """Shown before a game."""


@dataclass(frozen=True)
class NightView:
    """All that the table's screen gets at night, so that nothing on it can flicker."""

    number: int
    phase: Literal["night"] = "night"


@dataclass(frozen=True)
class Offer:
    command: Command
    """Arguments with too many values to list hold one example, for the page to replace."""
    caution: Caution | None = None


@dataclass(frozen=True)
class Choices:
    """What the host may do now."""

    next_step: NextStep | None
    """What the large button does."""
    offers: tuple[Offer, ...]
    commands: tuple[Command, ...]
    """The few offers that are worth suggesting as words to say."""
    authors: Seats
    """Who may still be named as having made a nomination."""
    previous_speaker: Seat | None


@dataclass(frozen=True)
class LogEntry:
    """A public move, and the step at which it was made."""

    command: Command
    """With the seat that was understood but not said."""
    phase: Phase | None
    number: int
    stage: Stage
    speaker: Seat | None
    turn: TurnKind | None
    remedies: tuple[Offer, ...]
    """What would put it right and keep all that followed."""


@dataclass(frozen=True)
class DealingView:
    identity: str
    seat: Seat | None
    """Whose card is next; None when all have seen theirs."""
    name: str
    by_phone: bool


@dataclass(frozen=True)
class TournamentView:
    number: int
    round: int
    rounds: int
    table: int
    due: tuple[str, ...]
    """Whose each seat is by the schedule."""
    substitutes: tuple[tuple[str, str], ...]
    """A player, and who plays their games."""


@dataclass(frozen=True)
class EveningView:
    game: str = ""
    """The id of the game on the table."""
    moment: Moment = "before_game"
    seating: tuple[str, ...] = ()
    """Ten names by seat; an empty one is a seat that nobody has."""
    sitting_out: tuple[str, ...] = ()
    present: tuple[str, ...] = ()
    played: tuple[tuple[str, int], ...] = ()
    """Each present player's games this evening."""
    near_matches: tuple[tuple[str, str], ...] = ()
    shuffle: bool = False
    dealing: DealingView | None = None
    dealt_on: Literal["laptop", "phone"] | None = None
    """Until the start, that screen may be in a player's hands."""
    unfinished: str | None = None
    """The name of a stored game that `resume` would go back to."""
    unfinished_title: str | None = None
    tournament: TournamentView | None = None


@dataclass(frozen=True)
class HostView:
    """What each screen shows. Even the host's own get no role and no check from it."""

    table: View | NightView
    """For the players' screen. The rest is for the terminal, the remote and the desk."""
    view: View
    choices: Choices
    log: tuple[LogEntry, ...]
    redo: LogEntry | None
    revision: int
    knows_roles: bool
    held_result: Command | None
    """The night's result, entered early. It would guide the checks, so no player may see it."""
    evening: EveningView

    @property
    def is_in_play(self) -> bool:
        return self.evening.moment == "in_game" and not self.view.paused


@dataclass(frozen=True)
class TapReply:
    taken: bool
    stale: bool = False
    asks: bool = False
    """It would be taken if the host meant it. `reason` may hold the question."""
    reason: str | None = None
    answer: CheckAnswer | None = None


@dataclass(frozen=True)
class Meter:
    """The microphone at this moment."""

    level: float | None
    """From 0 to 1; None if nothing is listening."""
    button_down: bool = False
    woken: bool = False
    """The wake word has just been heard, and the command is awaited."""


class Audience:
    """Something that shows the game. Each method is called from the loop."""

    def event(self, time: float, event: Event) -> None:
        """A public event."""

    def show(self, state: HostView, *, public: bool) -> None:
        """The state has changed; unless `public`, only in what the table may not notice."""

    def mark(self, outcome: Literal["taken", "not_taken", "not_understood"]) -> None:
        """All that is shown of a secret entry, or of a line that might have been one."""

    def notice(self, text: str) -> None:
        """A message for the host alone."""

    def pair_again(self) -> None:
        """The host wants to connect another remote."""

    def refresh(self, now: float, meter: Meter) -> None:
        """Many times a second."""
