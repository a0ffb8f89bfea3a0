"""What one hearing by Whisper found, as a score in nats for each command that has ended."""

from collections.abc import Mapping
from typing import NamedTuple

from voice_host.messages.breath import Saying, commands_in
from voice_host.messages.commands import (
    No,
    SeatCommand,
    Yes,
)
from voice_host.recognizers.interface import Circumstances, Opening
from voice_host.recognizers.whisper import tuning
from voice_host.recognizers.whisper.search import Findings, Odds, nats

Scores = Mapping[Saying, float]

NEVER_NATS = -30.0


class Address(NamedTuple):
    wake_nats: float
    spoken_to: float
    """The probability that a comma and more words follow: the assistant is not just spoken of."""

    @property
    def is_woken(self) -> bool:
        return self.wake_nats > tuning.WOKEN_NATS


class Hearing(NamedTuple):
    opening: Opening
    findings: Findings
    address: Address | None = None
    is_one_voice: bool = True
    circumstances: Circumstances = Circumstances()

    @property
    def wake_nats(self) -> float:
        """Either model alone may imagine the wake word in a murmur.

        But the spotter, the smaller one, barely hears it in a voice that speaks over another.
        """
        spotters_doubt = min(0, self.circumstances.spotter_nats - tuning.SPOTTED_NATS)
        if self.circumstances.rises_over_talk:
            spotters_doubt *= tuning.SPOTTERS_SAY_OVER_TALK
        return self.address.wake_nats + spotters_doubt if self.address else NEVER_NATS


def scores_of(hearing: Hearing) -> Scores:
    if hearing.opening == "close_mic":
        return {
            command: nats(odds.alone - odds.asked * (not _is_a_question(command)))
            for command, odds in hearing.findings.items()
            if nats(odds.alone) - nats(odds.begun) > tuning.NOTHING_FOLLOWS_NATS
        }
    is_by_wake_word = hearing.opening == "wake_word"
    doubt = 2 * min(0, hearing.wake_nats - tuning.SURELY_WOKEN_NATS) if is_by_wake_word else 0
    scores = {
        command: nats(odds.whole) + doubt
        for command, odds in hearing.findings.items()
        if _has_ended(command, odds, hearing)
    }
    is_murmur = hearing.opening == "answer" and not hearing.circumstances.stands_out
    return {} if is_murmur and max(scores.values(), default=0) < tuning.IMAGINED_NATS else scores


def retracted_in(hearing: Hearing) -> Saying | None:
    """As in «фол третьему, нет, четвёртому»."""
    findings = hearing.findings
    best = max(
        findings, key=lambda each: findings[each].whole + findings[each].retracted, default=None
    )
    if best is None or isinstance(best, No) or hearing.opening == "close_mic":
        return None
    least = max(tuning.RETRACTED_NATS, nats(tuning.RETRACTED_SHARE * findings[best].whole))
    return best if nats(findings[best].retracted) > least else None


def _is_a_question(saying: Saying) -> bool:
    last = commands_in(saying)[-1]
    return last is not None and last.asks


def _has_ended(saying: Saying, odds: Odds, hearing: Hearing) -> bool:
    """Someone else may talk on after a command; if its own speaker does, it was only a remark.

    And many a longer word begins like «нет» or «три».
    """
    command = commands_in(saying)[-1]
    is_one_word = bool(command and command.answers) and not isinstance(command, SeatCommand)
    must_close = hearing.opening == "wake_word" and (hearing.is_one_voice or is_one_word)
    must_close |= isinstance(command, Yes) and hearing.is_one_voice  # «Да не надо» is a no.
    # Over talk, Whisper often glues a player's syllable to the last word.
    said = odds.whole if hearing.circumstances.rises_over_talk else odds.begun
    if must_close and nats(odds.closed) - nats(said) < tuning.SENTENCE_ENDS_NATS:
        return False
    return nats(odds.whole) - nats(odds.begun) > tuning.PHRASE_ENDS_NATS
