"""Dealing, and the store of decks."""
