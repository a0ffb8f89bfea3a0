"""The launchers. The folders are for developers."""
