"""The Whisper recogniser: tiny spots the wake word, and small interprets what follows."""
