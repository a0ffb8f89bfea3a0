"""The club's people: their names, lists of them, and who is remembered."""
