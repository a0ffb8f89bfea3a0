"""The files that a host types: config.yaml, reworded phrases, name lists and scripts."""
