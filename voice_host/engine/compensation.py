"""What the federation's 2024 rules pay a red player for being killed on the first night."""

_MOST_A_GAME = 0.4
_USUAL_SHARE_OF_GAMES, _FEWEST_FOR_THE_MOST = 0.4, 4
_PAID_BY_WINNER = {"black": 1, "red": 0.5}


def rate_of_compensation(games: int, killed_first_as_red: int) -> float:
    """The rules' Ci."""
    enough = max(_FEWEST_FOR_THE_MOST, round(_USUAL_SHARE_OF_GAMES * games))
    return _MOST_A_GAME * min(killed_first_as_red, enough) / enough


def share_paid(winner: str | None, black_seats_named: int) -> float:
    """How much of Ci one such game pays."""
    return _PAID_BY_WINNER.get(winner or "", 0) if black_seats_named else 0
