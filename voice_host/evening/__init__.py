"""All that outlives a game. A change goes in, and entries and events come out: no I/O."""
