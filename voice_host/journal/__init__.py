"""The append-only record of each game, and the way back into it."""
