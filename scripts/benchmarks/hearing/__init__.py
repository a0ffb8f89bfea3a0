"""The parts of the hearing benchmark."""
