"""The rules of Mafia: immutable state and legal moves. No clock, no text, no I/O."""
