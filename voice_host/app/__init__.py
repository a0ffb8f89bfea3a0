"""What a host does, with no terminal in it. The command line and the desk both call this."""
