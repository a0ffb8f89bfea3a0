"""The append-only record of each game and of the evening, and the way back into them."""
