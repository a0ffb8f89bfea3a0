"""Reading a list of names, however a club has laid it out."""
