"""What one stretch of sound says, by whisper-small. A close call is heard twice, and averaged."""

import math
from functools import cache

import numpy as np

from voice_host.audio.pitch import OF_A_BREATH, ends_in_the_same_voice
from voice_host.audio.samples import HEARING_RATE, Samples, levelled, resample
from voice_host.audio.voices import nearest_alone
from voice_host.messages.commands import BareSeat, Count, Question, answers_to
from voice_host.phrases.lexicon import Lexicon
from voice_host.phrases.parser import Parser
from voice_host.phrases.spoken import slip_words, spoken_answers, spoken_commands
from voice_host.phrases.turns import Turns
from voice_host.recognizers.interface import Excerpt, Opening, Verdict
from voice_host.recognizers.tuning import FAIR_WAKE_NATS
from voice_host.recognizers.whisper import tuning, verdicts
from voice_host.recognizers.whisper.breaths import Ending, Evidence, for_a_breath, with_breaths
from voice_host.recognizers.whisper.lead_ins import NO_LEAD_IN, LeadIn, LeadIns
from voice_host.recognizers.whisper.model import TextTree, Tokens, WhisperModel
from voice_host.recognizers.whisper.scores import Address, Hearing
from voice_host.recognizers.whisper.search import Search, free_words, nats
from voice_host.recognizers.whisper.spelling import Position, Spelling
from voice_host.recognizers.whisper.tuning import Effort
from voice_host.recognizers.whisper.wake_word import WakeWord

_MOST_FREE_TOKENS = 24


class WhisperInterpreter:
    def __init__(
        self, model: WhisperModel, spelling: Spelling, words: Lexicon, wake_word: WakeWord
    ) -> None:
        self._model = model
        self._spelling = spelling
        self._wake_word = wake_word
        self._hints = words.hints
        self._lead_ins = LeadIns(words.language, spelling, tuning.LOUDNESS)
        # Reading the hint is a quarter of a hearing, and depends only a little on the sound.
        murmur = np.random.default_rng(0).normal(0, 1, 2 * HEARING_RATE).astype(np.float32)
        hint = self._prompt("wake_word", None)[: -len(spelling.task)]
        self._command_hint = self._encode(murmur, NO_LEAD_IN).beginning(hint)
        self._words = words
        self._slip_words = slip_words(words)
        self.seat(())

    def seat(self, names: tuple[str, ...]) -> None:
        self._words = self._words.seated(names, by_ear=True)
        self._parser = Parser(self._words)
        self._phrases = cache(self._phrases_for)
        self._phrases(False, None)

    def first_hearing(self, excerpt: Excerpt) -> Verdict:
        lead_in = self._lead_ins.before(excerpt)
        tree = self._encode(excerpt.samples, lead_in)
        verdict = self._first_verdict(tree, excerpt)
        known = excerpt.circumstances
        is_spotted = known.rises_over_talk and known.spotter_nats > FAIR_WAKE_NATS
        may_retry = excerpt.opening == "wake_word" and is_spotted and not known.is_hurried
        if verdict.kind == "talk" and may_retry:
            tree = self._encode(_hushed(excerpt.samples), lead_in)
            verdict = self._first_verdict(tree, excerpt)
        if verdict.kind == "talk" or excerpt.opening != "wake_word":
            return verdict
        if self._is_another_word(tree, excerpt):
            return Verdict("talk")
        if _is_worth_rescuing(excerpt, verdict):
            return verdict._replace(close_call=verdict.close_call or {})
        return verdict

    def second_hearing(self, excerpt: Excerpt, first: Verdict) -> Verdict:
        """Slowed down, and then with the table hushed: the hearings seldom err alike."""

        def heard(samples: Samples) -> Hearing:
            return self._hear(self._encode(samples, self._lead_ins.before(excerpt)), excerpt)

        slowed = heard(resample(excerpt.samples, HEARING_RATE * tuning.SLOWED_RATIO, HEARING_RATE))
        verdict = verdicts.second_verdict(slowed, first)
        if not _is_worth_rescuing(excerpt, verdict):
            return verdict
        return verdicts.second_verdict(heard(_hushed(excerpt.samples)), first, slowed)

    def missing_words(self, wake_word: str) -> list[str]:
        """Whisper spells, so it has no vocabulary to lack a word."""
        return []

    def _first_verdict(self, tree: TextTree, excerpt: Excerpt) -> Verdict:
        tree = tree.fresh(self._command_hint)
        if verdicts.may_be_beyond_doubt(excerpt):
            quick = self._hear(tree, excerpt, tuning.QUICK)
            if verdict := verdicts.quick_verdict(quick):
                return verdict
        if not (excerpt.circumstances.is_hurried and excerpt.opening == "wake_word"):
            tree = tree.fresh()  # The hint is read again, against this sound.
        return verdicts.first_verdict(self._hear(tree, excerpt))

    def _is_another_word(self, tree: TextTree, excerpt: Excerpt) -> bool:
        """Without its first syllable, "consistent" passes for "assistant". With it, it does not."""
        word, unhinted = self._wake_word, self._spelling.task
        if excerpt.cut_off is None:
            prompt = unhinted + self._lead_ins.before(excerpt).tokens
            return word.is_another_word(tree.fresh(), prompt, excerpt.circumstances)
        whole = np.concatenate([excerpt.cut_off, excerpt.samples[: tuning.WAKE_WORD_SAMPLES]])
        tree = self._encode(whole, NO_LEAD_IN)
        if not excerpt.circumstances.is_talked_over and word.is_written_otherwise(tree, unhinted):
            return True
        scores = word.scores_along(tree, self._hinted("wake_word_in_speech"))
        return all(score < tuning.WOKEN_IN_CONTEXT_NATS for score in scores)

    def _encode(self, samples: Samples, lead_in: LeadIn) -> TextTree:
        samples = np.concatenate(
            [lead_in.samples, levelled(samples, HEARING_RATE, tuning.LOUDNESS)]
        )
        seconds = max(
            tuning.SHORTEST_WINDOW_SECONDS, len(samples) / HEARING_RATE + tuning.PADDING_SECONDS
        )
        return self._model.hear(samples, seconds)

    def _hear(self, tree: TextTree, excerpt: Excerpt, effort: Effort = tuning.COMMANDS) -> Hearing:
        opening, question = excerpt.opening, excerpt.question
        lead_in = self._lead_ins.before(excerpt)
        prompt, address = self._prompt(opening, question) + lead_in.tokens, None
        if opening == "answer":
            effort = tuning.ANSWERS
        elif opening != "close_mic":
            address = self._address(tree, prompt, lead_in)
            if address.is_woken:
                prompt += self._wake_word.tokens
            elif opening == "wake_word":
                return Hearing(opening, {}, address)
        one, several = self._phrases(opening == "answer", question)
        evidence = Evidence(
            lambda: Search(tree, self._spelling, for_a_breath(effort)).run(prompt, *several),
            lambda: ends_in_the_same_voice(excerpt.samples, OF_A_BREATH),
            lambda: None if excerpt.circumstances.may_be_drowned else self._ending(tree, prompt),
        )
        findings = with_breaths(Search(tree, self._spelling, effort).run(prompt, *one), evidence)
        is_one_voice = ends_in_the_same_voice(excerpt.samples)
        return Hearing(opening, findings, address, is_one_voice, excerpt.circumstances)

    def _ending(self, tree: TextTree, prompt: Tokens) -> Ending:
        words = free_words(tree, self._spelling, prompt, _MOST_FREE_TOKENS)
        if not self._slip_words.isdisjoint(" ".join(words[-count:]) for count in (1, 2)):
            return "slip_word"
        is_number = isinstance(self._parser.parse("".join(words[-1:])), BareSeat | Count)
        return "number" if is_number else None

    def _address(self, tree: TextTree, command_prompt: Tokens, lead_in: LeadIn) -> Address:
        """The usual spelling is scored in the hint's own pass, and nearly always settles it."""
        spelling, wake = self._spelling, self._wake_word.tokens
        has_own_hint = "wake_word" in self._hints
        prompt = self._hinted("wake_word") + lead_in.tokens if has_own_hint else command_prompt
        texts = [prompt + wake[:n] for n in range(len(wake) + 1)]
        with_marks = [(*texts[-1], mark) for mark in (spelling.comma, spelling.full_stop)]
        ahead = [(*command_prompt, *wake, spelling.comma)]
        *spelt, after, after_comma, after_stop = tree.odds_after(texts + with_marks, ahead)
        score = nats(math.prod(float(odds[n]) for odds, n in zip(spelt, wake, strict=True)))
        if score < tuning.PLAINLY_SPELT_NATS:
            score = max(score, self._wake_word.score(tree, prompt))
        goes_on = after[spelling.comma] * (1 - after_comma[spelling.end])
        goes_on += after[spelling.full_stop] * (1 - after_stop[spelling.end])
        return Address(score, float(goes_on))

    def _prompt(self, opening: Opening, question: Question | None) -> Tokens:
        key = question if question and opening == "answer" else "command"
        return self._hinted("close_mic" if opening == "close_mic" else key)

    def _hinted(self, key: str) -> Tokens:
        return self._spelling.prompt(self._hints[key].format(wake_word=self._wake_word.written))

    def _phrases_for(self, answers_only: bool, question: Question | None) -> list[list[Position]]:
        """One command, then a breath. Each with asides, such as «так», and without."""
        if answers_only and question:
            full = lean = list(spoken_answers(self._words, question))
        else:
            # Unasked, they mean nothing, and many a word begins like them.
            left_out = () if question == "confirm" else answers_to("confirm")
            full, lean = (
                [
                    (name, pattern)
                    for name, pattern in spoken_commands(self._words, question, asides=asides)
                    if name not in left_out
                ]
                for asides in (True, False)
            )
        turns = Turns(self._words.grammar, {name for name, _ in full})
        return [[self._spelling.start(it, each) for it in (full, lean)] for each in (None, turns)]


def _hushed(samples: Samples) -> Samples:
    """The spotter's window opens early, and a player's word there hides the wake word."""
    return nearest_alone(samples, tuning.TABLE_LEFT_SHARE)[
        round(tuning.EARLY_SECONDS * HEARING_RATE) :
    ]


def _is_worth_rescuing(excerpt: Excerpt, verdict: Verdict) -> bool:
    """Over a player, one hearing often finds nothing where the next is plain."""
    known = excerpt.circumstances
    is_open = verdict.kind not in ("sure", "retracted") and known.has_paused and not known.is_long
    return is_open and excerpt.opening == "wake_word" and known.may_be_drowned
