"""What each of the conductor's lines sounds like, with the pause after it."""

from collections.abc import Sequence

import numpy as np

from voice_host.audio.samples import SPEAKING_RATE, Samples, silence
from voice_host.messages.outputs import CALL_LEAD_IN_BEATS, Call, Cue, Gap, Hands, Line, Tone
from voice_host.phrases.narrator import Narrator, Phrase
from voice_host.synthesis.call import call_track
from voice_host.synthesis.interface import PhraseSource
from voice_host.synthesis.tones import soft_tone

SHORT_PAUSE_SECONDS = 0.1
_SENTENCE_PAUSE_SECONDS = 0.25


def phrases_in(lines: Sequence[Line], narrator: Narrator) -> list[Phrase]:
    phrases = []
    for line in lines:
        if isinstance(line, Cue):
            phrases += narrator.phrases(line)
        elif isinstance(line, Call):
            phrases += narrator.call()
    return phrases


def sounds_of(lines: Sequence[Line], narrator: Narrator, source: PhraseSource) -> list[Samples]:
    def sound(line: Line, following: Line | None) -> Samples:
        if isinstance(line, Tone):
            return soft_tone()
        if isinstance(line, Gap | Hands):
            return silence(line.seconds, SPEAKING_RATE)
        phrases = phrases_in([line], narrator)
        words = [source.sound(phrase) for phrase in phrases]
        if isinstance(line, Call):
            return call_track(words, line.beat, CALL_LEAD_IN_BEATS)
        if isinstance(following, Hands):  # That silence is exact, so nothing is added to it.
            return np.concatenate(words)
        pause = _SENTENCE_PAUSE_SECONDS if phrases[-1].text[-1] in ".!" else SHORT_PAUSE_SECONDS
        return np.concatenate([*words, silence(pause, SPEAKING_RATE)])

    return list(map(sound, lines, [*lines[1:], None]))
