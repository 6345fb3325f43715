"""Selects, inserts and deletes many rows at once.

PostgreSQL gets them as one JSON array, since a statement for each row costs the driver more than the row costs the
server. SQLite gets tuples: it has no round trips, and its JSON functions may round a number differently.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import islice
from typing import Any, TypeVar

import sqlalchemy as sa
from sqlalchemy.dialects import sqlite

from evaluator.store import json_text
from evaluator.store.database import Transaction

Key = TypeVar("Key", str, int)
Rows = Sequence[Mapping[str, Any]]

# Well under the number of parameters that a statement may have.
_IDS_PER_STATEMENT = 5000


def in_groups(values: Iterable[Key]) -> Iterator[list[Key]]:
    remaining = iter(values)
    while group := list(islice(remaining, _IDS_PER_STATEMENT)):
        yield group


def insert(tx: Transaction, statement: sa.Insert, rows: Rows) -> None:
    """The rows have the same keys and no bytes, and the statement has no values of its own.

    An upsert must not meet one stored row twice.
    """
    if not rows:
        return
    columns = [statement.table.c[key] for key in rows[0]]
    rows = _with_json_as_text(columns, rows)
    if tx.dialect.name == "postgresql":
        tx.execute(_insert_from_json(statement, *columns), {"rows": json_text.dumps(rows)})
    else:
        sql, keys = _for_sqlite(statement, *rows[0])
        tx.exec_driver_sql(sql, list(zip(*([row[key] for row in rows] for key in keys), strict=True)))


def delete(tx: Transaction, table: sa.Table, rows: Rows, *conditions: sa.ColumnElement[bool]) -> None:
    """Deletes by the primary key, which each of the rows holds."""
    if not rows:
        return
    key, statement = list(table.primary_key), sa.delete(table).where(*conditions)
    if tx.dialect.name == "postgresql":
        tx.execute(statement.where(sa.tuple_(*key).in_(_from_json(*key))), {"rows": json_text.dumps(rows)})
    else:
        tx.execute(statement.where(*(column == sa.bindparam(column.key) for column in key)), rows)


@lru_cache(maxsize=100)
def _for_sqlite(statement: sa.Insert, *keys: str) -> tuple[str, list[str]]:
    """The statement's text and the order of its values. SQLAlchemy would spend longer on a row than SQLite does."""
    compiled = statement.inline().compile(dialect=sqlite.dialect(), column_keys=list(keys))
    return compiled.string, compiled.positiontup or []


@lru_cache(maxsize=100)
def _insert_from_json(statement: sa.Insert, *columns: sa.ColumnElement[Any]) -> sa.Insert:
    return statement.from_select([str(column.key) for column in columns], _from_json(*columns))


def _from_json(*columns: sa.ColumnElement[Any]) -> sa.Select[*tuple[Any, ...]]:
    given = (sa.column(str(each.key), sa.Text if _is_json(each) else each.type) for each in columns)
    array = sa.cast(sa.bindparam("rows", type_=sa.Text), sa.JSON)
    records = sa.func.json_to_recordset(array).table_valued(*given).render_derived(with_types=True)
    return sa.select(*(sa.cast(value, each.type) for value, each in zip(records.c, columns, strict=True)))


def _with_json_as_text(columns: Sequence[sa.ColumnElement[Any]], rows: Rows) -> Rows:
    """Within the array, a JSON value might hold escapes that PostgreSQL can store but not read."""
    if not (nested := [str(column.key) for column in columns if _is_json(column)]):
        return rows
    return [
        {**row, **{key: json_text.dumps(row[key]) for key in nested if row[key] is not None}} for row in rows
    ]


def _is_json(column: sa.ColumnElement[Any]) -> bool:
    return isinstance(column.type, sa.JSON)
