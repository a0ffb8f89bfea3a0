"""Text to cached samples, and the number call as one track."""
