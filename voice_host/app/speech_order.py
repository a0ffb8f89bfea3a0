"""The order in which a game needs its phrases, learnt by rehearsing one."""

from contextlib import suppress
from typing import NamedTuple

from voice_host.conductor.lecture import lecture
from voice_host.conductor.rehearsal import Rehearsal
from voice_host.conductor.setup import Setup
from voice_host.engine.state import NIGHT, IllegalMoveError
from voice_host.messages.commands import Count, Foul, Next, Night, Nominate, Shot, Start, Vote
from voice_host.messages.outputs import Cue, Output, Say
from voice_host.phrases.narrator import Narrator, Phrase

_A_USUAL_ROUND = (
    *(Start(), Nominate(2), Foul(1), Next(), Nominate(3)),
    *(Vote(), Count(7), Night(), Shot(1)),
)


class SpeechOrder(NamedTuple):
    first: list[Phrase]
    """The greeting and all that a night says: a game does not begin without them."""
    later: list[Phrase]
    """All the others: the rules in force, a usual round for every seat, and then the rare ones."""


def speech_order(narrator: Narrator, setup: Setup) -> SpeechOrder:
    first = [*narrator.phrases(Cue("welcome")), *narrator.call()]
    usual_keys: list[str] = []

    def watch(_time: float, output: Output) -> None:
        lines = narrator.as_spoken(output.lines) if isinstance(output, Say) else ()
        for cue in (line for line in lines if isinstance(line, Cue)):
            usual_keys.append(cue.key)
            if rehearsal.conductor.table.stage in NIGHT:
                first.extend(narrator.phrases(cue))

    rehearsal = Rehearsal(setup, watch=watch)
    for command in _A_USUAL_ROUND:
        with suppress(IllegalMoveError):  # A club's rules may leave no room for it.
            rehearsal.enter(command)
    rehearsal.run_out()

    # Asked for before the game, the rules are too long to be rendered while the table waits.
    rules = {phrase for cue in lecture(setup) for phrase in narrator.phrases(cue)}

    def urgency(phrase: Phrase) -> int:
        if phrase in rules:
            return -1
        key = phrase.name.partition("-")[0]
        return usual_keys.index(key) if key in usual_keys else len(usual_keys)

    later = sorted((each for each in narrator.repertoire() if each not in first), key=urgency)
    return SpeechOrder(list(dict.fromkeys(first)), later)
