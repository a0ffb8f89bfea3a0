"""Going back into a stored game, with no loss to the evening that is under way."""

import random
from dataclasses import replace

from voice_host.evening.current_game import CurrentGame
from voice_host.evening.roster import EMPTY_TABLE, Roster
from voice_host.evening.state import KeptEvening, LastEvening


def roster_on_return(
    game: CurrentGame, last: LastEvening, chance: random.Random
) -> tuple[Roster, bool]:
    """And whether it is only a visit to that game."""
    if last.listed_since and last.listed_since.tournament:  # It knows all that its schedule does.
        last = LastEvening(KeptEvening(roster=last.listed_since))
    kept, roster, names = last.kept, last.kept.roster, game.record.setup.names
    if kept.game == game.identity or not roster.guests:
        is_visit = kept.game == game.identity and kept.is_visit
        if not is_visit:
            roster = roster.with_seats_corrected(names or EMPTY_TABLE)
    else:
        if last.has_played and not kept.is_visit:
            roster = roster.for_next_game(chance, has_played=True)
        is_out_of_turn = bool(roster.fixture) and game.fixture != roster.fixture
        is_visit = game.moment == "after_game" or not names or is_out_of_turn
        if not is_visit:  # It is played now, and counts like any other.
            roster = roster.with_table(names)
    if (since := last.listed_since) and since.guests:
        roster = roster.with_list_again(since.present_names)
        roster = replace(roster, shuffle=roster.shuffle or since.shuffle)
    return roster, is_visit
