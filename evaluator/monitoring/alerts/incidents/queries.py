"""The SQL for incidents."""

from collections.abc import Iterator

import sqlalchemy as sa

from evaluator.errors import PermanentError
from evaluator.monitoring.alerts import queries as alert_queries
from evaluator.monitoring.alerts.alert import Alert, most_urgent_first
from evaluator.monitoring.alerts.incidents.incident import Incident, Inquiry
from evaluator.store import Transaction
from evaluator.store.schema import incidents, insert

_NEWEST_FIRST = sa.select(incidents.c.incident).order_by(incidents.c.fired_at.desc(), incidents.c.id)


def firing(tx: Transaction) -> list[Incident]:
    """Newest first."""
    return list(map(Incident.model_validate, tx.scalars(_NEWEST_FIRST.where(incidents.c.state == "firing"))))


def with_lone_alerts(tx: Transaction) -> list[Alert]:
    """What is wrong now, most urgent first: the open incidents, and the firing alerts that belong to none."""
    lone = [alert for alert in alert_queries.firing(tx).values() if not alert.incident_id]
    return most_urgent_first([*firing(tx), *lone])


def newest(
    tx: Transaction, /, state: str | None, limit: int, offset: int = 0, **labels: str | None
) -> list[Incident]:
    query = _NEWEST_FIRST.where(*alert_queries.labelled(incidents.c.incident, labels))
    query = query.where(incidents.c.state == state) if state else query
    return list(map(Incident.model_validate, tx.scalars(query.limit(limit).offset(offset))))


def find(tx: Transaction, incident_id: str) -> Incident | None:
    found = tx.scalar(sa.select(incidents.c.incident).where(incidents.c.id == incident_id))
    return None if found is None else Incident.model_validate(found)


def get(tx: Transaction, incident_id: str) -> Incident:
    if (incident := find(tx, incident_id)) is None:
        raise PermanentError("No incident has this id.", status=404)
    return incident


def save(tx: Transaction, incident: Incident) -> None:
    row = {"state": incident.state, "incident": incident.model_dump(mode="json")}
    statement = insert(incidents).values(
        id=incident.id, fired_at=incident.fired_at.timestamp(), inquiry={}, **row
    )
    tx.execute(statement.on_conflict_do_update(index_elements=["id"], set_=row))


def inquiry(tx: Transaction, incident_id: str) -> Inquiry:
    return Inquiry.model_validate(
        tx.scalar(sa.select(incidents.c.inquiry).where(incidents.c.id == incident_id)) or {}
    )


def save_inquiry(tx: Transaction, incident_id: str, inquiry: Inquiry) -> None:
    tx.execute(sa.update(incidents).where(incidents.c.id == incident_id).values(inquiry=inquiry.model_dump()))


def everything(tx: Transaction) -> Iterator[tuple[Incident, Inquiry]]:
    for incident, inquiry in tx.execute(sa.select(incidents.c.incident, incidents.c.inquiry)).all():
        yield Incident.model_validate(incident), Inquiry.model_validate(inquiry)
