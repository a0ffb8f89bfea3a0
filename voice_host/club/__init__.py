"""The club's people: their names, who is remembered, and who plays the next game."""
