"""Devices, sound files, resampling, finding speech and mixing."""
