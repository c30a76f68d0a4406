"""The one search over articles. It does no I/O: the worker's vectors are handed to it."""
