"""The rules in force, as they are told to a table of beginners in about a minute."""

from collections.abc import Iterator

from voice_host.conductor.lines import duration
from voice_host.conductor.setup import Setup
from voice_host.messages.cues import CueKey
from voice_host.messages.outputs import Cue


def lecture(setup: Setup) -> Iterator[Cue]:
    rules, timers = setup.rules, setup.timers
    yield from (Cue("rules.teams"), Cue("rules.goal"), Cue("rules.first_night"))
    yield from _if(rules.sheriff_looks, "rules.sheriff_looks")
    yield from (Cue("rules.night"), Cue("rules.checks"))
    yield from _if(
        rules.best_move,
        "rules.best_move_at_night" if rules.best_move_at_night else "rules.best_move",
    )
    yield from (Cue("rules.day"), Cue("rules.tie"))
    yield from _if(not rules.first_lone_nominee_leaves, "rules.lone_nominee")
    yield from (Cue("rules.speech"), *duration(round(timers.speech)))
    yield from (Cue("rules.last_word"), *duration(round(timers.last_word)))
    yield from _if(rules.victim_nominates, "rules.victim_nominates")
    yield Cue("rules.fouls")
    yield from _if(rules.third_foul_silences, "rules.third_foul")
    yield from _if(rules.removal_cancels_vote, "rules.removal")
    if rules.draw_after_nights:
        yield Cue("rules.draw", rules.draw_after_nights)


def _if(is_in_force: bool, key: CueKey) -> list[Cue]:
    return [Cue(key)] if is_in_force else []
