"""Statements that run in nearly every turn.

SQLite answers one in a few microseconds, and `Connection.execute` spends ten times that around it. So SQLAlchemy
writes the SQL and chooses how to convert values, once, and from then on the driver is called directly.
"""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from sqlalchemy import Connection, Delete, Dialect, Insert, Select, Update
from sqlalchemy.exc import DBAPIError
from sqlalchemy.sql.compiler import SQLCompiler

Statement = Select[*tuple[Any, ...]] | Insert | Update | Delete
Values = Mapping[str, Any]


class Prepared:
    """`values` are as for `Connection.execute`, but plain ones only: no SQL expressions, and no lists for IN."""

    def __init__(self, statement: Statement) -> None:
        self._statement = statement
        self._plans: dict[tuple[str, ...], _Plan] = {}

    def rows(self, connection: Connection, values: Values) -> list[Sequence[Any]]:
        return self._run(connection, values)[0]

    def first(self, connection: Connection, values: Values) -> Sequence[Any] | None:
        return next(iter(self.rows(connection, values)), None)

    def number(self, connection: Connection, values: Values) -> int:
        """Of a count, or of an insert that returns its id."""
        return int(self.rows(connection, values)[0][0])

    def change(self, connection: Connection, values: Values) -> int:
        """Returns how many rows it changed."""
        return self._run(connection, values)[1]

    def _run(self, connection: Connection, values: Values) -> tuple[list[Sequence[Any]], int]:
        dialect = connection.dialect
        key = (dialect.name, *values)
        plan = self._plans.get(key) or self._plans.setdefault(key, _Plan(self._statement, dialect, values))
        try:
            cursor = connection.connection.cursor()
            cursor.execute(plan.sql, plan.parameters(values))
            rows = [plan.converted(row) for row in cursor.fetchall()] if cursor.description else []
        except dialect.loaded_dbapi.Error as error:
            raise DBAPIError.instance(plan.sql, None, error, dialect.loaded_dbapi.Error) from error
        return rows, cursor.rowcount


class _Plan:
    def __init__(self, statement: Statement, dialect: Dialect, values: Values) -> None:
        compiled = statement.compile(dialect=dialect, column_keys=list(values))
        assert isinstance(compiled, SQLCompiler)
        assert not compiled.post_compile_params, "a list for IN needs new SQL each time"
        self.sql = compiled.string
        self._order = compiled.positiontup
        binds = compiled.bind_names.items()
        self._constants = {name: bind.effective_value for bind, name in binds if not bind.required}
        self._defaults = _defaults(compiled)
        writers = {name: bind.type.dialect_impl(dialect).bind_processor(dialect) for bind, name in binds}
        self._writers = [(name, write) for name, write in writers.items() if write]
        types = (column.type.dialect_impl(dialect) for column in statement.exported_columns)
        readers = (each.result_processor(dialect, None) for each in types)
        self._readers = [(at, read) for at, read in enumerate(readers) if read]

    def parameters(self, values: Values) -> Sequence[Any] | Values:
        named = {**self._constants, **values}
        for name, default in self._defaults:
            named[name] = default()
        for name, write in self._writers:
            named[name] = write(named[name])
        return named if self._order is None else [named[name] for name in self._order]

    def converted(self, row: Sequence[Any]) -> Sequence[Any]:
        cells = list(row)
        for at, read in self._readers:
            cells[at] = read(cells[at])
        return cells


def _defaults(compiled: SQLCompiler) -> list[tuple[str, Callable[[], Any]]]:
    """For the columns that were given no value, and have a `default` or `onupdate`."""

    def maker(default: Any) -> Callable[[], Any]:
        return lambda: default.arg(None) if default.is_callable else default.arg

    return [(column.key, maker(column.default)) for column in compiled.insert_prefetch] + [
        (column.key, maker(column.onupdate)) for column in compiled.update_prefetch
    ]
