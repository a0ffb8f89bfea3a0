"""The table page and the remote: what they are sent, and who may ask for what."""
