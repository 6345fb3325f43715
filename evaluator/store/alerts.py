"""Alerts, firing and past."""

import sqlalchemy as sa

from evaluator.model import Alert
from evaluator.store.database import Transaction
from evaluator.store.schema import alerts, insert


def firing(tx: Transaction) -> dict[str, Alert]:
    """By series. A series has at most one."""
    rows = tx.execute(sa.select(alerts.c.series, alerts.c.alert).where(alerts.c.state == "firing"))
    return {series: Alert.model_validate(alert) for series, alert in rows}


def save(tx: Transaction, series: str, alert: Alert) -> None:
    row = {"state": alert.state, "alert": alert.model_dump(mode="json")}
    statement = insert(alerts).values(id=alert.id, series=series, fired_at=alert.fired_at.timestamp(), **row)
    tx.execute(statement.on_conflict_do_update(index_elements=["id"], set_=row))


def newest(tx: Transaction, state: str | None, limit: int, offset: int) -> list[Alert]:
    query = (
        sa.select(alerts.c.alert).order_by(alerts.c.fired_at.desc(), alerts.c.id).limit(limit).offset(offset)
    )
    if state:
        query = query.where(alerts.c.state == state)
    return [Alert.model_validate(alert) for alert in tx.scalars(query)]
