"""Set-up commands, benchmarks and the makers of generated files."""
