"""The way in: a module for each of the `voice-host` commands."""
