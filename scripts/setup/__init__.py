"""What the launchers do first. Only the standard library may be used here."""
