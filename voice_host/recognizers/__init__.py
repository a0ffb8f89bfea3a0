"""Sound to commands: Vosk and Whisper behind one protocol."""
