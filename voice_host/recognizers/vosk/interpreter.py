"""What one stretch of sound says, by Vosk.

A grammar forces any talk into its words, with full confidence. So the sound is heard again with
the model's whole vocabulary, and a command stands only if the two hearings sound alike.
"""

from itertools import dropwhile
from typing import NamedTuple

from voice_host.audio.samples import HEARING_RATE, Samples, loudness
from voice_host.messages.commands import BareSeat, Command, Count, Question, SeatCommand
from voice_host.phrases.lexicon import Lexicon, plain
from voice_host.phrases.parser import Parser
from voice_host.recognizers.interface import Excerpt, Verdict
from voice_host.recognizers.vosk.likeness import Likeness, at_the_time_of
from voice_host.recognizers.vosk.model import UNKNOWN, Decoder, TimedWord, VoskModel

_WAKE_WORD_LIKENESS, _COMMAND_LIKENESS, _EXACT_LIKENESS = 0.75, 0.7, 0.85
_SURE_CONFIDENCE = 0.7
_LATEST_WAKE_WORD_SECONDS = 0.7
_BREATH_SECONDS = 0.25
_OTHER_LOUDNESS_RATIO, _TABLE_LOUDNESS_RATIO = 0.6, 0.4


class _Proposal(NamedTuple):
    command: Command
    words: list[TimedWord]
    following: list[TimedWord]


class VoskInterpreter:
    def __init__(
        self, model: VoskModel, grammar: list[str], words: Lexicon, wake_word: str
    ) -> None:
        self._model = model
        self._with_grammar = Decoder(model, grammar)
        self._free = Decoder(model, None)
        self._parser = Parser(words)
        self._likeness = Likeness(words)
        self._wake = plain(wake_word).split()

    def first_hearing(self, excerpt: Excerpt) -> Verdict:
        wake, said = self._split(self._with_grammar.hear(excerpt.samples))
        if not wake and excerpt.opening == "wake_word":
            return Verdict("talk")
        proposal = self._longest_command(said, excerpt.question)
        if proposal is None or proposal.command.lacks_seat:
            proposal = self._longest_command(_without_the_table(excerpt, said), excerpt.question)
        if proposal and not self._stands_alone(proposal, excerpt):
            proposal = None
        if not (wake or proposal):
            return Verdict("unfinished" if excerpt.opening == "button" else "talk")
        free = self._free.hear(excerpt.samples)
        if wake and self._likeness(wake, free) < _WAKE_WORD_LIKENESS:
            return Verdict("talk")
        if proposal:
            return self._verified(proposal, free, is_addressed=bool(wake))
        is_set_off = said and said[0].start - wake[-1].end > _BREATH_SECONDS
        return Verdict("garbled" if is_set_off else "unfinished")

    def second_hearing(self, excerpt: Excerpt, first: Verdict) -> Verdict:
        """Vosk would hear the same again."""
        return first

    def missing_words(self, wake_word: str) -> list[str]:
        return self._model.missing_words(wake_word)

    def _split(self, words: list[TimedWord]) -> tuple[list[TimedWord], list[TimedWord]]:
        """The wake word, if the sound begins with it, and what follows."""
        for n, word in enumerate(words):
            end = n + len(self._wake)
            is_early = n == 0 or word.start < _LATEST_WAKE_WORD_SECONDS
            if is_early and [each.text for each in words[n:end]] == self._wake:
                return words[n:end], words[end:]
        return [], words

    def _longest_command(
        self, words: list[TimedWord], question: Question | None
    ) -> _Proposal | None:
        for count in range(len(words), 0, -1):
            if command := self._parse(words[:count], question):
                return _Proposal(command, words[:count], words[count:]) if command.spoken else None
        return None

    def _parse(self, words: list[TimedWord], question: Question | None) -> Command | None:
        command = self._parser.parse(" ".join(word.text for word in words))
        if question in BareSeat.answers and isinstance(command, Count) and command.seat is None:
            return BareSeat(command.count) if command.count else None
        return command

    def _stands_alone(self, proposal: _Proposal, excerpt: Excerpt) -> bool:
        """Someone else may talk on after a command; if its own speaker does, it was a remark."""
        command, words, following = proposal
        if excerpt.opening == "answer" and excerpt.question not in command.answers:
            return False
        if not following:
            return True
        if command.lacks_seat or excerpt.opening == "close_mic":
            return False
        ours, theirs = (_loudness(excerpt.samples, each) for each in (words, following))
        is_apart = following[0].start - words[-1].end >= _BREATH_SECONDS
        if is_apart or theirs < _OTHER_LOUDNESS_RATIO * ours or following[0].text == self._wake[0]:
            return True
        # A verb with its seat is no accident, unless a number or more of a command goes on.
        text = " ".join(word.text for word in [*words, following[0]])
        goes_on = self._parser.may_continue(text) or self._numbers(following[:1])
        return isinstance(command, SeatCommand) and not goes_on

    def _verified(
        self, proposal: _Proposal, free: list[TimedWord], *, is_addressed: bool
    ) -> Verdict:
        command, words, _ = proposal
        likeness = self._likeness(words, free)
        if likeness < (_COMMAND_LIKENESS if is_addressed else _EXACT_LIKENESS):
            return Verdict("garbled" if is_addressed else "talk")
        freely = self._parse(at_the_time_of(words, free), None)
        if freely and freely.name != command.name and not isinstance(command, BareSeat):
            return Verdict("doubtful")
        numbers_hold = all(self._number_holds(word, free) for word in self._numbers(words))
        if numbers_hold and not command.lacks_seat:
            return Verdict("sure", command)
        return Verdict(
            "doubtful", command.with_seat(None) if isinstance(command, SeatCommand) else None
        )

    def _number_holds(self, word: TimedWord, free: list[TimedWord]) -> bool:
        """«Девять» is much like «десять», so here the two hearings must mean the same."""
        meant = self._value(word)
        others = [self._value(each) for each in self._numbers(at_the_time_of([word], free))]
        if others:
            return others == [meant]
        is_alike = self._likeness([word], free) >= _EXACT_LIKENESS
        return is_alike and word.confidence >= _SURE_CONFIDENCE

    def _numbers(self, words: list[TimedWord]) -> list[TimedWord]:
        return [word for word in words if self._value(word)]

    def _value(self, word: TimedWord) -> frozenset[int]:
        command = self._parser.parse(word.text)
        return command.numbers if command else frozenset()


def _without_the_table(excerpt: Excerpt, words: list[TimedWord]) -> list[TimedWord]:
    """Less the far fainter words before the speaker's, and the faint noises between them."""
    least = _TABLE_LOUDNESS_RATIO * loudness(excerpt.samples, HEARING_RATE)

    def is_faint(word: TimedWord) -> bool:
        return _loudness(excerpt.samples, [word]) < least

    kept = dropwhile(is_faint, words)
    return [word for word in kept if not (word.text == UNKNOWN and is_faint(word))]


def _loudness(samples: Samples, words: list[TimedWord]) -> float:
    first, last = (max(0, round(time * HEARING_RATE)) for time in (words[0].start, words[-1].end))
    return loudness(samples[first:last], HEARING_RATE)
