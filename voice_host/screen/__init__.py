"""The terminal view, the table page and the host's remote."""
