"""What each screen of the desk can ask for. A function's name and arguments are its route."""
