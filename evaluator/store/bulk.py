"""Inserts and deletes many rows at once.

PostgreSQL gets them as one JSON array, since a statement for each row costs the driver more than the row costs the
server. SQLite gets them one by one: it has no round trips, and its JSON functions may round a number differently.
"""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any

import sqlalchemy as sa

from evaluator.store import json_text
from evaluator.store.database import Transaction

Rows = Sequence[Mapping[str, Any]]


def insert(tx: Transaction, statement: sa.Insert, rows: Rows) -> None:
    """All rows have the same keys, and no bytes. An upsert must not meet one stored row twice."""
    if not rows:
        return
    if tx.dialect.name != "postgresql":
        tx.execute(statement, rows)
        return
    columns = [statement.table.c[key] for key in rows[0]]
    tx.execute(_insert_from_json(statement, *columns), {"rows": _as_json(columns, rows)})


def delete(tx: Transaction, table: sa.Table, rows: Rows, *conditions: sa.ColumnElement[bool]) -> None:
    """Deletes by the primary key, which each of the rows holds."""
    if not rows:
        return
    key, statement = list(table.primary_key), sa.delete(table).where(*conditions)
    if tx.dialect.name == "postgresql":
        tx.execute(statement.where(sa.tuple_(*key).in_(_from_json(*key))), {"rows": _as_json(key, rows)})
    else:
        tx.execute(statement.where(*(column == sa.bindparam(column.key) for column in key)), rows)


@lru_cache(maxsize=100)
def _insert_from_json(statement: sa.Insert, *columns: sa.ColumnElement[Any]) -> sa.Insert:
    return statement.from_select([str(column.key) for column in columns], _from_json(*columns))


def _from_json(*columns: sa.ColumnElement[Any]) -> sa.Select[*tuple[Any, ...]]:
    given = (sa.column(str(each.key), sa.Text if _is_json(each) else each.type) for each in columns)
    array = sa.cast(sa.bindparam("rows", type_=sa.Text), sa.JSON)
    records = sa.func.json_to_recordset(array).table_valued(*given).render_derived(with_types=True)
    return sa.select(*(sa.cast(value, each.type) for value, each in zip(records.c, columns, strict=True)))


def _as_json(columns: Sequence[sa.ColumnElement[Any]], rows: Rows) -> str:
    """A JSON value goes as text, because it may hold escapes that PostgreSQL stores but cannot read."""
    if nested := [str(column.key) for column in columns if _is_json(column)]:
        rows = [
            {**row, **{key: json_text.dumps(row[key]) for key in nested if row[key] is not None}}
            for row in rows
        ]
    return json_text.dumps(rows)


def _is_json(column: sa.ColumnElement[Any]) -> bool:
    return isinstance(column.type, sa.JSON)
