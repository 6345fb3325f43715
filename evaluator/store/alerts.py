"""Alerts, firing and past; their silences; and the state of the rules' series."""

import sqlalchemy as sa

from evaluator.model import Alert, BaselineStatus, Silence
from evaluator.store.database import Transaction
from evaluator.store.schema import alerts, insert
from evaluator.store.schema.alerting import series, silences


def firing(tx: Transaction) -> dict[str, Alert]:
    """By series. A series has at most one."""
    rows = tx.execute(sa.select(alerts.c.series, alerts.c.alert).where(alerts.c.state == "firing"))
    return {key: Alert.model_validate(alert) for key, alert in rows}


def find(tx: Transaction, alert_id: str) -> Alert | None:
    alert = tx.scalar(sa.select(alerts.c.alert).where(alerts.c.id == alert_id))
    return None if alert is None else Alert.model_validate(alert)


def save(tx: Transaction, alert: Alert) -> None:
    row = {"state": alert.state, "alert": alert.model_dump(mode="json")}
    statement = insert(alerts).values(
        id=alert.id, series=alert.series, fired_at=alert.fired_at.timestamp(), **row
    )
    tx.execute(statement.on_conflict_do_update(index_elements=["id"], set_=row))


def newest(tx: Transaction, state: str | None, limit: int, offset: int) -> list[Alert]:
    query = (
        sa.select(alerts.c.alert).order_by(alerts.c.fired_at.desc(), alerts.c.id).limit(limit).offset(offset)
    )
    if state:
        query = query.where(alerts.c.state == state)
    return [Alert.model_validate(alert) for alert in tx.scalars(query)]


def between(tx: Transaction, start: float, end: float, limit: int = 200) -> list[Alert]:
    """Those that fired in this time, newest first."""
    query = sa.select(alerts.c.alert).where(alerts.c.fired_at.between(start, end))
    return [
        Alert.model_validate(alert)
        for alert in tx.scalars(query.order_by(alerts.c.fired_at.desc()).limit(limit))
    ]


def active_silences(tx: Transaction, now: float) -> list[Silence]:
    query = sa.select(silences.c.silence).where(silences.c.until > now).order_by(silences.c.until)
    return [Silence.model_validate(silence) for silence in tx.scalars(query)]


def add_silence(tx: Transaction, silence: Silence, now: float) -> None:
    tx.execute(sa.delete(silences).where(silences.c.until <= now))
    row = {"id": silence.id, "until": silence.until.timestamp(), "silence": silence.model_dump(mode="json")}
    tx.execute(sa.insert(silences), row)


def remove_silence(tx: Transaction, silence_id: str) -> None:
    tx.execute(sa.delete(silences).where(silences.c.id == silence_id))


def series_states(tx: Transaction) -> list[str]:
    return list(tx.scalars(sa.select(series.c.state).order_by(series.c.key)))


def series_state(tx: Transaction, key: str) -> str | None:
    state: str | None = tx.scalar(sa.select(series.c.state).where(series.c.key == key))
    return state


def save_series(tx: Transaction, key: str, state: str, baseline: BaselineStatus | None) -> None:
    row = {"state": state, "baseline": baseline and baseline.model_dump(mode="json")}
    tx.execute(insert(series).values(key=key, **row).on_conflict_do_update(index_elements=["key"], set_=row))


def remove_series(tx: Transaction, key: str) -> None:
    tx.execute(sa.delete(series).where(series.c.key == key))


def baselines(tx: Transaction) -> list[BaselineStatus]:
    found = map(
        BaselineStatus.model_validate,
        tx.scalars(sa.select(series.c.baseline).where(series.c.baseline.is_not(None))),
    )
    return sorted(found, key=lambda each: (each.name, sorted(each.group.items()), each.metric))
