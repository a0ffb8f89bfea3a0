"""What stands in for the world in the tests: time, a sound card and a recogniser."""
