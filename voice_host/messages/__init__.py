"""The types that travel between the parts of the program."""
