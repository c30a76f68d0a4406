"""Notices changes to a project's files by looking, as network drives and container mounts send no notice."""

import os
import time
from collections.abc import Iterable
from contextlib import suppress

from bot.editions.project import Project

Marks = dict[str, tuple[int, int]]
"""Each path's size and time of change."""

_SHARE_OF_A_CORE = 0.01
_LATEST_FILES = 20


class Watcher:
    """A look at thousands of files is dear, so between looks it glances where a change is likely to show: at the
    files that were changed last, and at the folders, which change when the console, git and most editors save."""

    def __init__(self, project: Project) -> None:
        self._project = project
        self._files: Marks = {}
        self._likely: Marks = {}
        self._settling = True
        self._next_look = 0.0

    def sees_news(self) -> bool:
        """True once at the start and once for each change, when two calls in a row agree. So a checkout or an
        import can finish first."""
        likely = self._marks(self._likely)
        if not self._settling and likely == self._likely and time.monotonic() < self._next_look:
            return False
        self._likely, was_settling = likely, self._settling
        self._settling = self._finds_a_change()
        return was_settling and not self._settling

    def _finds_a_change(self) -> bool:
        began = time.thread_time()
        files = self._marks(self._project.names())
        self._next_look = time.monotonic() + (time.thread_time() - began) / _SHARE_OF_A_CORE
        if files == self._files:
            return False
        latest = sorted(files, key=lambda file: files[file][1])[-_LATEST_FILES:]
        folders = {file.rpartition("/")[0] for file in files if "/" in file}
        self._files, self._likely = files, self._marks([*latest, *folders])
        return True

    def _marks(self, paths: Iterable[str]) -> Marks:
        marks, folder = {}, str(self._project.folder)
        for path in paths:
            with suppress(FileNotFoundError, NotADirectoryError):
                # Making a `Path` takes longer than the call itself.
                status = os.stat(f"{folder}/{path}")  # noqa: PTH116
                marks[path] = status.st_size, status.st_ctime_ns
        return marks
