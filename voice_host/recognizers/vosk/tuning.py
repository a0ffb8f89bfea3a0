"""The numbers by which Vosk is trusted. They are guesses: no Russian or English model was tried."""

# The spotter

WORD_ENDS_SECONDS = 0.25  # A word shows among the partial results before it has been said.
LONG_TALK_SECONDS, GAP_SECONDS = 5, 0.1  # Talk is cut at a gap, so that no wake word is.
LONGEST_TALK_SECONDS = 9  # Or anywhere, before the tape has lost its start.
LEAD_IN_SECONDS = 0.15  # Its times are a little late.

# How alike the hearings with and without the grammar must be

WAKE_WORD_LIKENESS, COMMAND_LIKENESS = 0.75, 0.7  # Endings and small words may differ.
EXACT_LIKENESS = 0.85  # For a number, and for words that may be a player's.
SURE_CONFIDENCE = 0.7  # Wrong words come with 1.0 too, so this only ever refuses.
SHORTEST_ALIKE_LETTERS = 5  # A shorter decoy may be a piece of the real wake word.

# Whose words they are

LATEST_WAKE_WORD_SECONDS = 0.7  # After that it is in the middle of a sentence.
BREATH_SECONDS = 0.25  # A gap that sets words apart.
OTHER_LOUDNESS_RATIO = 0.6  # Fainter words after a command are someone else's.
TABLE_LOUDNESS_RATIO = 0.4  # And these are so anywhere.
