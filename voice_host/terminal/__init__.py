"""The terminal's view and keys, and a game as lines of output."""
