"""What the host asks for, by voice, keyboard or remote: one record for each command.

A record's fields are the command's arguments, and its class attributes are its traits.
"""

from collections.abc import Mapping
from dataclasses import dataclass, fields, replace
from typing import Annotated, Any, ClassVar, Literal, Self, get_args

from annotated_types import Interval, Len

from voice_host.engine.state import Winner

Question = Literal["count", "seat", "confirm", "night_result"]
Source = Literal["voice", "keyboard", "remote", "script"]
"""A remote's page has already asked whatever must be confirmed."""

SeatNumber = Annotated[int, Interval(ge=1, le=10)]
SeatNumbers = Annotated[tuple[SeatNumber, ...], Len(1, 10)]
Hands = Annotated[int, Interval(ge=0, le=10)]


@dataclass(frozen=True)
class BaseCommand:
    name: ClassVar[str]
    """In events, journals, routes and phrase files."""
    secret: ClassVar[bool] = False
    """It draws no sound and no public event, and undo skips it."""
    spoken: ClassVar[bool] = True
    """If not, it is only ever typed or tapped."""
    needs_seat: ClassVar[bool] = False
    """Said without its seat, it draws the question «Какой номер?»."""
    answers: ClassVar[tuple[Question, ...]] = ()
    confirmed: ClassVar[bool] = False
    """Always, by voice. Any other command is confirmed when it takes a seat out or ends a game."""
    tapped: ClassVar[bool] = True
    """The remote offers it."""
    any_step: ClassVar[bool] = False
    """A tap means the same even if the game has moved on under the finger."""
    keeps_pause: ClassVar[bool] = False
    """It leaves a paused game paused, even if it changes the step."""
    asks: ClassVar[bool] = False
    """It may be put as a question."""
    corrects: ClassVar[bool] = False
    """It puts a mistake right: the protocol marks it, and it can reopen a decided game."""

    @property
    def lacks_seat(self) -> bool:
        return self.needs_seat and "seat" not in self.args

    @property
    def args(self) -> dict[str, Any]:
        return {
            name: list(value) if isinstance(value, tuple) else value
            for name, value in vars(self).items()
            if value is not None
        }

    @property
    def numbers(self) -> frozenset[int]:
        """Every whole number that the host had to say."""
        listed = (value if isinstance(value, list) else [value] for value in self.args.values())
        return frozenset(each for values in listed for each in values if isinstance(each, int))


@dataclass(frozen=True)
class SeatCommand(BaseCommand):
    needs_seat = True
    seat: SeatNumber | None = None

    def with_seat(self, seat: int | None) -> Self:
        return replace(self, seat=seat)


@dataclass(frozen=True)
class CheckCommand(BaseCommand):
    secret = True
    spoken = False
    seat: SeatNumber
    night: Annotated[int, Interval(ge=1, le=100)] | None = None
    """By default, the latest."""


# Before the game


@dataclass(frozen=True)
class LoadDeck(BaseCommand):
    name = "deck"
    any_step = keeps_pause = corrects = True
    number: Annotated[int, Interval(ge=1, le=99_999)]


@dataclass(frozen=True)
class EnterRoles(BaseCommand):
    name = "roles"
    secret = any_step = keeps_pause = corrects = True
    spoken = False
    seats: SeatNumbers
    """The Don, the two mafia and the Sheriff."""


class Start(BaseCommand):
    name = "start"


# Speeches


@dataclass(frozen=True)
class Next(BaseCommand):
    name = "next"
    seat: SeatNumber | None = None
    """Whose turn it ends."""


class Floor(SeatCommand):
    name = "floor"


@dataclass(frozen=True)
class Nominate(SeatCommand):
    name = "nominate"
    by: SeatNumber | None = None


class Withdraw(SeatCommand):
    name = "withdraw"


@dataclass(frozen=True)
class AddTime(BaseCommand):
    name = "add_time"
    seconds: Annotated[int, Interval(ge=1, le=600)]


@dataclass(frozen=True)
class BestMove(BaseCommand):
    name = "best_move"
    seats: SeatNumbers


# Discipline


class Foul(SeatCommand):
    name = "foul"
    any_step = keeps_pause = True


class TechnicalFoul(SeatCommand):
    name = "technical_foul"
    any_step = keeps_pause = True


class Remove(SeatCommand):
    name = "remove"
    any_step = keeps_pause = True


class Forfeit(SeatCommand):
    name = "forfeit"
    any_step = True


# The vote


class Vote(BaseCommand):
    name = "vote"


@dataclass(frozen=True)
class Count(BaseCommand):
    name = "count"
    answers = ("count",)
    count: Hands
    seat: SeatNumber | None = None


@dataclass(frozen=True)
class Voters(BaseCommand):
    name = "voters"
    answers = ("count",)
    seat: SeatNumber
    seats: SeatNumbers


@dataclass(frozen=True)
class Lift(BaseCommand):
    name = "lift"
    answers = ("count",)
    count: Hands


# The night


class Night(BaseCommand):
    name = "night"


class DonCheck(CheckCommand):
    name = "don_check"


class SheriffCheck(CheckCommand):
    name = "sheriff_check"


class Shot(SeatCommand):
    name = "shot"
    answers = ("night_result",)


class Miss(BaseCommand):
    name = "miss"
    answers = ("night_result",)


@dataclass(frozen=True)
class Beat(BaseCommand):
    name = "beat"
    tapped = False
    pace: Literal["faster", "slower"]


# The end


@dataclass(frozen=True)
class DeclareWinner(BaseCommand):
    name = "winner"
    team: Winner


@dataclass(frozen=True)
class Bonus(BaseCommand):
    name = "bonus"
    any_step = True
    seat: SeatNumber
    points: float
    nets: Literal[True] | None = None
    """It mends a mistake: the seat's entries become one sum, so no award is met by a penalty."""


class NewGame(BaseCommand):
    name = "new_game"
    confirmed = True


# Corrections


class Unfoul(SeatCommand):
    name = "unfoul"
    any_step = keeps_pause = corrects = True


class CancelTechnicalFoul(SeatCommand):
    name = "cancel_technical_foul"
    any_step = keeps_pause = corrects = True


class Reinstate(SeatCommand):
    name = "reinstate"
    any_step = keeps_pause = corrects = True


@dataclass(frozen=True)
class CorrectShot(BaseCommand):
    name = "correct_shot"
    confirmed = keeps_pause = corrects = True
    seat: SeatNumber | None = None
    """None is a miss."""


@dataclass(frozen=True)
class CorrectCount(BaseCommand):
    name = "correct_count"
    confirmed = keeps_pause = corrects = True
    count: Hands
    seat: SeatNumber | None = None
    """None is the lift."""


@dataclass(frozen=True)
class CorrectNominee(BaseCommand):
    name = "correct_nominee"
    keeps_pause = corrects = True
    seat: SeatNumber
    instead_of: SeatNumber


class Undo(BaseCommand):
    name = "undo"
    keeps_pause = True


class Redo(BaseCommand):
    name = "redo"
    keeps_pause = True


# At any time


class Pause(BaseCommand):
    name = "pause"
    any_step = True


class Resume(BaseCommand):
    name = "resume"
    any_step = True


class Repeat(BaseCommand):
    name = "repeat"
    asks = True


@dataclass(frozen=True)
class Status(BaseCommand):
    name = "status"
    any_step = asks = True
    about: Literal["alive", "nominees", "fouls", "time", "votes"]
    seat: SeatNumber | None = None
    """Whose fouls."""


class Help(BaseCommand):
    name = "help"
    any_step = asks = True


class ExplainRules(BaseCommand):
    name = "rules"
    asks = True


class Stop(BaseCommand):
    """It cuts an explanation short. Judges also close a count with it, and that changes nothing."""

    name = "stop"
    tapped = False


class NewHost(BaseCommand):
    """The voice is forgotten, and learnt again from the next commands."""

    name = "new_host"


class Pair(BaseCommand):
    name = "pair"
    spoken = tapped = False


# Answers


class Yes(BaseCommand):
    name = "yes"
    answers = ("confirm",)


class No(BaseCommand):
    name = "no"
    answers = ("confirm",)


@dataclass(frozen=True)
class BareSeat(BaseCommand):
    name = "seat"
    answers = ("seat", "night_result")
    seat: SeatNumber


Secret = EnterRoles | DonCheck | SheriffCheck
Move = (
    LoadDeck
    | Start
    | Next
    | Floor
    | Nominate
    | Withdraw
    | AddTime
    | BestMove
    | Foul
    | TechnicalFoul
    | Remove
    | Forfeit
    | Vote
    | Count
    | Voters
    | Lift
    | Night
    | Shot
    | Miss
    | DeclareWinner
    | Bonus
    | Unfoul
    | CancelTechnicalFoul
    | Reinstate
    | CorrectShot
    | CorrectCount
    | CorrectNominee
)
"""A public change to the game, which undo can take back."""
Request = (
    Pause | Resume | Repeat | Status | Help | ExplainRules | Stop | Beat | NewGame | NewHost | Pair
)
"""No move in the game."""
Answer = Yes | No | BareSeat
Command = Secret | Move | Undo | Redo | Request | Answer

COMMANDS: Mapping[str, type[Command]] = {kind.name: kind for kind in get_args(Command)}


def command_named(name: str, args: Mapping[str, Any]) -> Command:
    """From a name and arguments as events and files hold them. Others' arguments are ignored."""
    kind = COMMANDS[name]
    given: dict[str, Any] = {
        field.name: tuple(value) if isinstance(value, list) else value
        for field in fields(kind)
        if (value := args.get(field.name)) is not None
    }
    return kind(**given)


def answers_to(question: Question) -> list[str]:
    return [name for name, kind in COMMANDS.items() if question in kind.answers]
