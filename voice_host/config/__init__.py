"""The settings: config.yaml, and the host's own phrases that it names."""
