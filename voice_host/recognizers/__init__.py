"""Sound to commands. Vosk and Whisper each spot the wake word and interpret; the rest is shared."""
