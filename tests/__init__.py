import os

# As the product does, and before NumPy is imported: its spare threads would only spin.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
