"""Stores checked files with their message."""

from collections.abc import Iterable, Iterator
from datetime import timedelta

from sqlalchemy import ColumnElement, Connection

from bot.files.checking import Checked, refused
from bot.lib.clock import now
from bot.store.attached import File
from bot.store.files import StoredFile, add_file, bytes_sent_since


def listed(checked: Iterable[Checked]) -> tuple[File, ...]:
    return tuple(each.file for each in checked)


def keep(connection: Connection, message_id: int, checked: Iterable[Checked]) -> None:
    for each in checked:
        if not (file := each.file).refused:
            add_file(connection, message_id, file.id, StoredFile(file.name, file.media_type, each.content))


def within_allowance(
    connection: Connection, checked: tuple[Checked, ...], bytes_a_day: float, whose: ColumnElement[bool]
) -> tuple[Checked, ...]:
    """Refuses the files that would take the conversations `whose` past their allowance."""
    if not checked:
        return ()
    return tuple(
        _fitted(checked, bytes_a_day - bytes_sent_since(connection, now() - timedelta(days=1), whose))
    )


def _fitted(checked: Iterable[Checked], room: float) -> Iterator[Checked]:
    for each in checked:
        if each.file.refused or each.file.size <= room:
            room -= each.file.size
            yield each
        else:
            yield refused(each.file.name, "allowance")
