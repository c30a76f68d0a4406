"""Gives the memory of a replaced edition back to the system."""

import ctypes


def release_freed_memory() -> None:
    """glibc keeps what is freed for the thread that took it, and each edition may be read by another thread. Left
    alone, the process grows by an edition for every thread. Other C libraries have no such call, and need none."""
    if trim := getattr(ctypes.CDLL(None), "malloc_trim", None):
        trim(0)
