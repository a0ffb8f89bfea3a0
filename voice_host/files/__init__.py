"""Where things are kept, and how files are read and written without surprises."""
