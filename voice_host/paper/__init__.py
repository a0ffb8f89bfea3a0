"""What gets printed: decks and cards, protocols and standings."""
