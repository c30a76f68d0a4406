"""Gives the memory of a replaced edition back to the system."""

import ctypes

# The numbers of two of glibc's settings.
_TRIM_THRESHOLD, _MMAP_THRESHOLD = -1, -3
_MEGABYTE = 2**20


def keep_large_blocks_off_the_heap() -> None:
    """Once glibc has freed a large block, it takes later ones from each thread's heap, whose end `malloc_trim` does
    not give back. Indexing an edition needs many such blocks, for a moment."""
    if set_option := getattr(ctypes.CDLL(None), "mallopt", None):
        set_option(_MMAP_THRESHOLD, _MEGABYTE)
        set_option(_TRIM_THRESHOLD, 2 * _MEGABYTE)


def release_freed_memory() -> None:
    """glibc keeps what is freed for the thread that took it, and each edition may be read by another thread. Left
    alone, the process grows by an edition for every thread. Other C libraries have no such call, and need none."""
    if trim := getattr(ctypes.CDLL(None), "malloc_trim", None):
        trim(0)
