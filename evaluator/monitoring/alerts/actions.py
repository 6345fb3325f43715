"""What a person can do about an alert. These work beside a running service, from any process."""

import secrets
from datetime import UTC, datetime

from evaluator.errors import PermanentError
from evaluator.model.sample import storable
from evaluator.monitoring.alerts import health, queries
from evaluator.monitoring.alerts.alert import Alert, BaselineStatus, Silence
from evaluator.monitoring.alerts.cache import DetectorCache
from evaluator.monitoring.alerts.detectors import Drop
from evaluator.monitoring.alerts.manager import AlertManager, with_manager
from evaluator.pipeline.context import Context
from evaluator.store import Transaction

LONGEST_SILENCE = 366 * 86400


async def silence(
    context: Context,
    seconds: float,
    *,
    alert_id: str | None = None,
    rule: str | None = None,
    metric: str | None = None,
    comment: str = "",
) -> Silence:
    """Of an alert, which covers its later episodes too; or of a rule or metric; or, with none, of everything."""
    if not 0 < seconds <= LONGEST_SILENCE:
        raise PermanentError("A silence must last more than no time, and at most a year.")

    for kind, name, known in (
        ("rule", rule, [*context.settings.alerts.score_rules, *health.RULES, "probe"]),
        ("metric", metric, [each.name for each in context.metrics]),
    ):
        # A misspelt name would leave the user believing that all is quiet.
        if name is not None and name not in known:
            raise PermanentError(f"No {kind} is named {name!r}. Choose from {', '.join(known)}.")

    def add(tx: Transaction, book: AlertManager) -> Silence:
        now = context.clock()
        new = Silence(
            id=secrets.token_hex(4),
            series=_alert(tx, alert_id).series if alert_id is not None else None,
            rule=rule,
            metric=metric,
            until=datetime.fromtimestamp(now + seconds, UTC),
            comment=storable(comment),
        )
        queries.add_silence(tx, new, now)
        book.remind()
        return new

    return await with_manager(context, add)


async def unsilence(context: Context, key: str) -> None:
    """Ends the silence with this id, or every silence that covers the alert with this id."""

    def remove(tx: Transaction, book: AlertManager) -> None:
        alert, active = queries.find(tx, key), queries.active_silences(tx, context.clock())
        ended = [each for each in active if each.id == key or (alert and each.covers(alert))]
        if not (ended or alert):
            raise PermanentError("No alert and no active silence has this id.", status=404)
        for each in ended:
            queries.remove_silence(tx, each.id)
        book.remind()

    await with_manager(context, remove)


async def accept(context: Context, key: str) -> BaselineStatus:
    """Makes the current level the baseline. `key` is the id of a firing drop alert, or a baseline's series."""

    def start_anew(tx: Transaction, book: AlertManager) -> BaselineStatus:
        alert = queries.find(tx, key)
        if alert and alert.rule != "drop":
            raise PermanentError(
                f"Only a drop alert has a level to accept, and this is a {alert.rule} alert."
            )
        if alert and alert.state != "firing":
            raise PermanentError("This alert has resolved, so there is no new level to accept.")
        with DetectorCache(context.settings.alerts).watcher(tx) as watcher:
            for series in watcher.series:
                if series.key == (alert.series if alert else key) and isinstance(series.state, Drop):
                    for event in watcher.accept(series, context.clock()):
                        book.note(*event)
                    status = series.baseline_status()
                    assert status is not None
                    return status
        raise PermanentError("No alert and no baseline has this id.", status=404)

    return await with_manager(context, start_anew)


def _alert(tx: Transaction, alert_id: str) -> Alert:
    if (alert := queries.find(tx, alert_id)) is None:
        raise PermanentError("No alert has this id.", status=404)
    return alert
