"""The helpdesk bot."""

import os

# NumPy reads this as it is imported. Our matrices are small, and idle BLAS threads spin on the worker's core.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
