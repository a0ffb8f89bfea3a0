"""The checks before a release, which are slow or depend on speed."""
