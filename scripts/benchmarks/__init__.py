"""Measurements. docs/performance.md says how to run each."""
