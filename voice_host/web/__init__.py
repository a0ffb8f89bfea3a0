"""One server for four pages: the desk, the remote, the table and the dealing page."""
