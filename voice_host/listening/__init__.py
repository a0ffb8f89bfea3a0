"""The way from timed sound to a believed command: echo, attention, who spoke."""
