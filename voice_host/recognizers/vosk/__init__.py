"""The Vosk recogniser: a grammar proposes a command, and a hearing with no grammar checks it."""
