"""Text to command, and cue to text. The words themselves are YAML, a folder a language."""
