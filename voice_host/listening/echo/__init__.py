"""Taking the laptop's own sound out of the microphone's, with what was played as the reference."""
