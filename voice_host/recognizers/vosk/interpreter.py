"""What one stretch of sound says, by Vosk.

A grammar forces any talk into its words, with full confidence. So the sound is heard again with
the model's whole vocabulary, and a command stands only if the two hearings sound alike.
"""

from itertools import dropwhile
from typing import NamedTuple

import numpy as np

from voice_host.audio.pitch import OF_A_BREATH, ends_in_the_same_voice
from voice_host.audio.samples import HEARING_RATE, Samples, loudness
from voice_host.messages.breath import (
    Breath,
    Saying,
    as_answer,
    commands_in,
    in_doubt,
    is_answer,
    is_whole,
    with_commands,
)
from voice_host.messages.commands import BareSeat, Command, No, SeatCommand
from voice_host.phrases.lexicon import Lexicon, plain
from voice_host.phrases.parser import Parser
from voice_host.phrases.spoken import name_sentences, slip_words
from voice_host.recognizers.interface import Excerpt, Verdict
from voice_host.recognizers.vosk import tuning
from voice_host.recognizers.vosk.likeness import Likeness, at_the_time_of
from voice_host.recognizers.vosk.model import UNKNOWN, Decoder, TimedWord, VoskModel


class _Proposal(NamedTuple):
    command: Saying
    words: list[TimedWord]
    following: list[TimedWord]


class VoskInterpreter:
    def __init__(self, model: VoskModel, words: Lexicon, wake_word: str) -> None:
        """`wake_word` is as the model spells it."""
        self._model = model
        self._words = words
        self._wake_word = wake_word
        self._free = Decoder(model, None)
        self._likeness = Likeness(words)
        self._wake = plain(wake_word).split()
        self._slip_words = slip_words(words)
        self._decoys = {
            word for word in words.decoys if len(word) >= tuning.SHORTEST_ALIKE_LETTERS
        } - set(self._wake)
        self.seat(())

    def seat(self, names: tuple[str, ...]) -> None:
        words = self._words.seated(names, by_ear=True)
        grammar = self._model.grammar(self._wake_word, name_sentences(words))
        self._with_grammar, self._parser = Decoder(self._model, grammar), Parser(words)

    def first_hearing(self, excerpt: Excerpt) -> Verdict:
        wake, said = self._split(self._with_grammar.hear(excerpt.samples))
        if not wake and excerpt.opening == "wake_word":
            return Verdict("talk")
        proposal = self._longest_command(said, excerpt)
        if proposal is None or proposal.command.lacks_seat:
            proposal = self._longest_command(_without_the_table(excerpt, said), excerpt)
        is_retracted = proposal is not None and self._is_retracted(proposal, excerpt)
        if proposal and not (is_retracted or self._stands_alone(proposal, excerpt)):
            proposal = None
        if not (wake or proposal):
            return Verdict("unfinished" if excerpt.opening == "button" else "talk")
        free = self._free.hear(excerpt.samples)
        if wake and not self._is_the_wake_word(wake, free, excerpt):
            return Verdict("talk")
        if proposal:
            verdict = self._verified(proposal, free, excerpt, is_addressed=bool(wake))
            if is_retracted and verdict.kind in ("sure", "doubtful"):
                return Verdict("retracted", in_doubt(commands_in(verdict.command)[0]))
            return verdict
        is_set_off = said and said[0].start - wake[-1].end > tuning.BREATH_SECONDS
        return Verdict("garbled" if is_set_off else "unfinished")

    def second_hearing(self, excerpt: Excerpt, first: Verdict) -> Verdict:
        """Vosk would hear the same again."""
        return first

    def missing_words(self, wake_word: str) -> list[str]:
        return self._model.missing_words(wake_word)

    def _is_the_wake_word(
        self, wake: list[TimedWord], free: list[TimedWord], excerpt: Excerpt
    ) -> bool:
        """The grammar makes it of "insistent" too, and of the end of a longer word."""
        if excerpt.cut_off is not None:
            late = len(excerpt.cut_off) / HEARING_RATE
            whole = self._free.hear(np.concatenate([excerpt.cut_off, excerpt.samples]))
            free = [word._replace(start=word.start - late, end=word.end - late) for word in whole]
        is_a_decoy = any(word.text in self._decoys for word in at_the_time_of(wake, free)[:1])
        return not is_a_decoy and self._likeness(wake, free) >= tuning.WAKE_WORD_LIKENESS

    def _split(self, words: list[TimedWord]) -> tuple[list[TimedWord], list[TimedWord]]:
        """The wake word, if the sound begins with it, and what follows."""
        for n, word in enumerate(words):
            end = n + len(self._wake)
            is_early = n == 0 or word.start < tuning.LATEST_WAKE_WORD_SECONDS
            if is_early and [each.text for each in words[n:end]] == self._wake:
                return words[n:end], words[end:]
        return [], words

    def _longest_command(self, words: list[TimedWord], excerpt: Excerpt) -> _Proposal | None:
        for count in range(len(words), 0, -1):
            said = words[:count]
            command = as_answer(self._parse(said), excerpt.question)
            if command and (
                not isinstance(command, Breath) or _is_one_breath(command, said, excerpt)
            ):
                is_secret = any(each and not each.spoken for each in commands_in(command))
                return None if is_secret else _Proposal(command, said, words[count:])
        return None

    def _parse(self, words: list[TimedWord]) -> Saying | None:
        return self._parser.parse(" ".join(word.text for word in words))

    def _is_retracted(self, proposal: _Proposal, excerpt: Excerpt) -> bool:
        """Its own speaker goes on with «нет» or «вернее»."""
        command, words, following = proposal
        if not following or isinstance(command, No) or excerpt.opening == "close_mic":
            return False
        ours, theirs = (_loudness(excerpt.samples, each) for each in (words, following[:1]))
        return following[0].text in self._slip_words and theirs > tuning.TABLE_LOUDNESS_RATIO * ours

    def _stands_alone(self, proposal: _Proposal, excerpt: Excerpt) -> bool:
        """Someone else may talk on after a command; if its own speaker does, it was a remark."""
        command, words, following = proposal
        if excerpt.opening == "answer" and not is_answer(command, excerpt.question):
            return False
        if not following:
            return True
        if command.lacks_seat or excerpt.opening == "close_mic":
            return False
        ours, theirs = (_loudness(excerpt.samples, each) for each in (words, following))
        is_apart = following[0].start - words[-1].end >= tuning.BREATH_SECONDS
        if (
            is_apart
            or theirs < tuning.OTHER_LOUDNESS_RATIO * ours
            or following[0].text == self._wake[0]
        ):
            return True
        # A verb with its seat is no accident, unless a number or more of a command goes on.
        text = " ".join(word.text for word in [*words, following[0]])
        goes_on = self._parser.may_continue(text) or self._numbers(following[:1])
        return isinstance(commands_in(command)[-1], SeatCommand) and not goes_on

    def _verified(
        self, proposal: _Proposal, free: list[TimedWord], excerpt: Excerpt, *, is_addressed: bool
    ) -> Verdict:
        """In a chain, each command's own words must hold."""
        command, words, _ = proposal
        sure: tuple[Command | None, ...] = ()
        if first := self._first_commands(proposal, excerpt):
            verdict = self._verified(first, free, excerpt, is_addressed=is_addressed)
            if verdict.command is None:
                return verdict
            sure, words = commands_in(verdict.command), words[len(first.words) :]
        last = commands_in(command)[len(sure) :]
        freely = self._parse(at_the_time_of(words, free))
        is_trusted = is_addressed and not excerpt.circumstances.may_hide_a_player(command)
        if self._likeness(words, free) < (
            tuning.COMMAND_LIKENESS if is_trusted else tuning.EXACT_LIKENESS
        ):
            if not sure:
                return Verdict("garbled" if is_addressed else "talk")
            last = (None,)
        elif freely and not sure and _is_of_another_kind(freely, command):
            last = (None,)
        elif not all(self._number_holds(word, free, excerpt) for word in self._numbers(words)):
            last = tuple(map(in_doubt, last))
        held = with_commands(command, sure + last)
        return Verdict("sure" if is_whole(held) else "doubtful", held)

    def _first_commands(self, proposal: _Proposal, excerpt: Excerpt) -> _Proposal | None:
        """All but the last of a chain, if they have words of their own."""
        commands, words = commands_in(proposal.command), proposal.words
        while commands[1:] and (first := self._longest_command(words[:-1], excerpt)):
            if commands_in(first.command) == commands[:-1]:
                return first
            words = first.words
        return None

    def _number_holds(self, word: TimedWord, free: list[TimedWord], excerpt: Excerpt) -> bool:
        """«Девять» is much like «десять», so here the two hearings must mean the same."""
        meant = self._value(word)
        others = [self._value(each) for each in self._numbers(at_the_time_of([word], free))]
        if others:
            return others == [meant]
        if excerpt.circumstances.may_be_drowned:
            return False  # For a number that a player drowns, the grammar makes one up.
        is_alike = self._likeness([word], free) >= tuning.EXACT_LIKENESS
        return is_alike and word.confidence >= tuning.SURE_CONFIDENCE

    def _numbers(self, words: list[TimedWord]) -> list[TimedWord]:
        return [word for word in words if self._value(word)]

    def _value(self, word: TimedWord) -> frozenset[int]:
        command = self._parser.parse(word.text)
        return command.numbers if command else frozenset()


def _is_one_breath(breath: Breath, words: list[TimedWord], excerpt: Excerpt) -> bool:
    """A player's fainter words add nothing, and with no wake word only answers do."""
    if excerpt.opening == "answer" and not is_answer(breath, excerpt.question):
        return False
    first, last = (_loudness(excerpt.samples, each) for each in (words[:2], words[-1:]))
    if last <= tuning.TABLE_LOUDNESS_RATIO * first:
        return False
    return ends_in_the_same_voice(_sound(excerpt.samples, words), OF_A_BREATH)


def _is_of_another_kind(heard_freely: Saying, command: Saying) -> bool:
    kinds = [list(map(type, commands_in(each))) for each in (heard_freely, command)]
    return kinds[0] != kinds[1] and kinds[1] != [BareSeat]


def _without_the_table(excerpt: Excerpt, words: list[TimedWord]) -> list[TimedWord]:
    """Less the far fainter words before the speaker's, and the faint noises between them."""
    least = tuning.TABLE_LOUDNESS_RATIO * loudness(excerpt.samples, HEARING_RATE)

    def is_faint(word: TimedWord) -> bool:
        return _loudness(excerpt.samples, [word]) < least

    kept = dropwhile(is_faint, words)
    return [word for word in kept if not (word.text == UNKNOWN and is_faint(word))]


def _loudness(samples: Samples, words: list[TimedWord]) -> float:
    return loudness(_sound(samples, words), HEARING_RATE)


def _sound(samples: Samples, words: list[TimedWord]) -> Samples:
    first, last = (max(0, round(time * HEARING_RATE)) for time in (words[0].start, words[-1].end))
    return samples[first:last]
