"""A tournament's schedule: making a fair one, which is pure, and reading it from its workbook."""
