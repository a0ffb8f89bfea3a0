"""The Whisper recogniser: tiny spots the wake word, and small judges what follows."""
