"""Whisper hears a lone word, or a command said in noise, far better after a sentence it knows."""

from typing import NamedTuple

from voice_host.audio.samples import HEARING_RATE, Samples, levelled, silence
from voice_host.audio.sound_files import read_sound
from voice_host.phrases.language import phrase_file
from voice_host.recognizers.interface import Excerpt
from voice_host.recognizers.recordings import recording
from voice_host.recognizers.whisper.model import Tokens
from voice_host.recognizers.whisper.spelling import Spelling


class LeadIn(NamedTuple):
    samples: Samples
    tokens: Tokens


NO_LEAD_IN = LeadIn(silence(0, HEARING_RATE), ())


class LeadIns:
    def __init__(self, language: str, spelling: Spelling, loudness: float) -> None:
        def load(name: str) -> LeadIn:
            sound = read_sound(recording(language, name), HEARING_RATE)
            text = phrase_file(language, "hearing")["lead_ins"][name]
            return LeadIn(levelled(sound, HEARING_RATE, loudness), spelling.tokens(f" {text}"))

        self._before_answer = load("before-answer")
        self._before_command = load("before-command")

    def before(self, excerpt: Excerpt) -> LeadIn:
        """A command in quiet gets none, since a lead-in takes time to hear."""
        if excerpt.opening == "answer":
            return self._before_answer
        known = excerpt.circumstances
        is_in_noise = excerpt.opening == "wake_word" and known.may_be_drowned
        return self._before_command if is_in_noise and not known.is_hurried else NO_LEAD_IN
