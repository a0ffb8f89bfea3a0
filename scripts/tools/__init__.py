"""The makers of generated files, and what tests and benchmarks drive the product with."""
