"""What every recogniser does. Times are seconds of sound since it began, or was last reset."""

from collections.abc import Iterator, Mapping
from typing import Literal, NamedTuple, Protocol

from voice_host.audio.samples import Samples
from voice_host.audio.tape import Tape
from voice_host.audio.voices import Voice
from voice_host.messages.breath import Breath, Saying
from voice_host.messages.commands import BareSeat, Count, Question

Span = tuple[float, float]
Opening = Literal["wake_word", "button", "answer", "close_mic"]
"""Why a stretch of sound is taken to be meant for the assistant."""


class Attention(NamedTuple):
    """What is being listened for."""

    question: Question | None = None
    answer_window: Span | None = None
    """An answer that begins in it needs no wake word."""
    button: Span | None = None
    """Nor does any command that begins in this: the host has pressed the talk button."""
    wake_word: bool = True
    names: tuple[str, ...] = ()
    """Of the players, by seat."""
    is_hurried: bool = False
    """The computer cannot keep up, so it is better to ask again than to listen harder."""


class Heard(NamedTuple):
    start: float
    end: float
    command: Saying | None
    """None: the host spoke, but it is safer to ask again. A doubtful seat is left out."""
    opening: Opening = "wake_word"
    voice: Voice | None = None

    @property
    def has_wake_word(self) -> bool:
        is_added = isinstance(self.command, Breath) and self.command.follows is not None
        return self.opening == "wake_word" and not is_added


class Report(NamedTuple):
    heard: list[Heard]
    """Whatever has now been heard to its end."""
    woken: bool
    """The wake word has been heard, and its command not yet."""
    lost: Heard | None = None
    """The wake word, with no command after it. From a player, it is only talk."""
    talk: Voice | None = None
    """Now and then, whoever is speaking to the table."""


class Circumstances(NamedTuple):
    """What is known of a stretch of sound before it is interpreted."""

    stands_out: bool = True
    """It is well above the room's murmur."""
    rises_over_talk: bool = False
    """Others were talking, and this voice is nearer."""
    is_talked_over: bool = False
    """Another voice is heard under this one, and not only before it."""
    has_paused: bool = True
    """If not, the speaker may be in the middle of a phrase."""
    spotter_nats: float = 0.0
    """The spotter's score for the wake word."""
    is_long: bool = False
    """More like a player's sentence than a command."""
    is_hurried: bool = False

    @property
    def may_be_drowned(self) -> bool:
        return self.rises_over_talk or not self.stands_out

    def may_hide_a_player(self, command: Saying) -> bool:
        """In the host's pause after the wake word, a player may say a number."""
        is_bare_number = isinstance(command, Count | BareSeat) and len(command.numbers) == 1
        return is_bare_number and self.rises_over_talk


class Excerpt(NamedTuple):
    """A stretch of sound that may be one command."""

    samples: Samples
    opening: Opening
    question: Question | None
    circumstances: Circumstances = Circumstances()
    cut_off: Samples | None = None
    """The sound just before, if the stretch may begin in the middle of its speaker's word."""


class Verdict(NamedTuple):
    kind: Literal["talk", "unfinished", "garbled", "doubtful", "retracted", "sure"]
    """With no command in it, `unfinished` may be meant for the assistant; `garbled` surely is.

    `retracted`: the speaker went on to correct the command, in words not made out so far.
    """
    command: Saying | None = None
    close_call: Mapping[Saying, float] | None = None
    """The scores of a first hearing, if it needs a second. It may have found nothing."""


class Wake(NamedTuple):
    start: float
    score: float
    """A log-probability."""


class Hearer(Protocol):
    """A recogniser, or something that wraps one."""

    def feed(self, samples: Samples, attention: Attention) -> Report:
        """Take the next piece of sound."""

    def hear_whole(self, samples: Samples, question: Question | None) -> Verdict:
        """Whether all of this sound is one command, with no wake word. It is not fed."""


class Recognizer(Hearer, Protocol):
    def voice_of(self, samples: Samples) -> Voice:
        """The nearest one in this sound, which is not fed."""

    def missing_words(self, wake_word: str) -> list[str]:
        """The words of commands, and of this wake word, that the model cannot hear."""

    def processor_seconds(self) -> float:
        """Used so far, by all its threads."""

    def reset(self) -> None:
        """Forget all sound so far."""


class Spotter(Protocol):
    """The cheap half of a recogniser, which hears everything."""

    def wakes(self, tape: Tape, *, wanted: bool) -> Iterator[Wake]:
        """Wherever the wake word may begin, in the sound added since the last call."""

    def reset(self) -> None: ...


class Interpreter(Protocol):
    """The careful half, which hears only what may be a command."""

    def seat(self, names: tuple[str, ...]) -> None:
        """From now on, these names stand for the seats."""

    def first_hearing(self, excerpt: Excerpt) -> Verdict:
        """A close call is left doubtful."""

    def second_hearing(self, excerpt: Excerpt, first: Verdict) -> Verdict:
        """Settle a close call. The excerpt may have grown since."""

    def missing_words(self, wake_word: str) -> list[str]: ...


def within(span: Span | None, time: float) -> bool:
    return span is not None and span[0] <= time <= span[1]
