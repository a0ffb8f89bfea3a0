"""The rules that clubs differ on, and the presets that choose among them."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, Literal

from annotated_types import Interval

Preset = Literal["tournament", "classic", "fsm"]


@dataclass(frozen=True)
class HouseRules:
    """Those that no preset sets."""

    victim_nominates: bool = False
    lift_three_of_nine: bool = False
    sheriff_looks: bool = False
    draw_after_nights: Annotated[int, Interval(ge=0, le=100)] = 3
    lift_two_of_four: bool = True
    floor_waits: bool = False


@dataclass(frozen=True)
class Rules(HouseRules):
    """A journal that lacks a key was played by its default, so no default may change."""

    third_foul_silences: bool = True
    removal_cancels_vote: bool = True
    first_lone_nominee_leaves: bool = False
    best_move: bool = True
    best_move_at_night: bool = False
    final_last_word: bool = False


PRESETS: Mapping[Preset, Rules] = {
    "tournament": Rules(),
    "classic": Rules(
        third_foul_silences=False,
        removal_cancels_vote=False,
        first_lone_nominee_leaves=True,
        best_move=False,
        final_last_word=True,
    ),
    "fsm": Rules(best_move_at_night=True, final_last_word=True),
}
