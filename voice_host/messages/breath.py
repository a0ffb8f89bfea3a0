"""All that a host says in one breath: a command, a few of them, or one with a slip put right."""

from dataclasses import dataclass, replace

from voice_host.messages.commands import BareSeat, Command, Count, Question, SeatCommand

MOST_COMMANDS = 3


@dataclass(frozen=True)
class Breath:
    commands: tuple[Command | None, ...]
    """In the order said. None stands for words that have to be asked for again."""
    is_mended: bool = False
    follows: Command | None = None
    """What was passed on at a pause in this breath. If this is mended, that was the slip."""

    @property
    def lacks_seat(self) -> bool:
        return any(each and each.lacks_seat for each in self.commands)

    @property
    def numbers(self) -> frozenset[int]:
        return frozenset().union(*(each.numbers for each in self.commands if each))


Saying = Command | Breath


def commands_in(saying: Saying | None) -> tuple[Command | None, ...]:
    return saying.commands if isinstance(saying, Breath) else (saying,)


def with_commands(saying: Saying, commands: tuple[Command | None, ...]) -> Saying | None:
    return replace(saying, commands=commands) if isinstance(saying, Breath) else commands[0]


def in_doubt(command: Command | None) -> Command | None:
    """What is left of a command whose numbers cannot be trusted."""
    return command.with_seat(None) if isinstance(command, SeatCommand) else None


def is_mended(saying: Saying | None) -> bool:
    return isinstance(saying, Breath) and saying.is_mended


def is_whole(saying: Saying | None) -> bool:
    """Whether nothing in it has to be asked for."""
    return all(each and not each.lacks_seat for each in commands_in(saying))


def is_answer(saying: Saying, question: Question | None) -> bool:
    return all(each and question in each.answers for each in commands_in(saying))


def as_answer(saying: Saying | None, question: Question | None) -> Saying | None:
    """A bare number is a count, unless a seat was asked for."""
    match commands_in(saying):
        case [Count(number, None)] if saying and question in BareSeat.answers:
            return with_commands(saying, (BareSeat(number),)) if number else None
    return saying
