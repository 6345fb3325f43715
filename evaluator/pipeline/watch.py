"""Feeds scores to the alert rules, and commits each change of state together with its notifications."""

import logging
from collections.abc import Callable
from datetime import UTC, datetime

from evaluator.alerts.floor import Window, read_floor
from evaluator.alerts.judge_failing import Attempts, read_judge_failing
from evaluator.alerts.no_data import read_no_data
from evaluator.alerts.reading import Reading
from evaluator.model import Alert, Example, repeatable_id
from evaluator.pipeline.context import Context
from evaluator.pipeline.ingest import FINAL_REASONS
from evaluator.sinks import AlertSink
from evaluator.store import Transaction, alerts, checkpoints, outbox, reports, results, traces

log = logging.getLogger(__name__)

# Gives the address of a trace, by its id and whether Langfuse holds it.
Linker = Callable[[str, bool], str | None]

_BATCH = 500
_ATTEMPTS = "judge.attempts"


async def watch_scores(context: Context, link: Linker) -> None:
    while await context.db.read(results.has_unwatched):
        _announce(await context.db.write(_observe, context, link))


async def watch_health(context: Context) -> None:
    drought = await context.db.read(reports.drought, FINAL_REASONS)
    limit = context.settings.alerts.no_data_seconds or float("inf")
    reading = read_no_data(drought.reasons, drought.fixes, context.clock() - (drought.began_at or 0), limit)

    def commit(tx: Transaction) -> list[Alert]:
        book = _AlertBook(tx, context)
        book.note("no_data", None, reading, cause=drought.began_at)
        attempts = checkpoints.load(tx, _ATTEMPTS, Attempts) or Attempts()
        book.note(
            "judge_failing", None, read_judge_failing(attempts, book.is_firing("judge_failing", None)), None
        )
        book.close_unwatched_floors()
        return book.changed

    _announce(await context.db.write(commit))


def note_attempt(tx: Transaction, failure: str | None) -> None:
    attempts = checkpoints.load(tx, _ATTEMPTS, Attempts) or Attempts()
    if failure or any(attempts.failures):
        attempts.add(failure)
        checkpoints.save(tx, _ATTEMPTS, attempts)


def window_of(tx: Transaction, metric: str) -> Window:
    return checkpoints.load(tx, _series("floor", metric), Window) or Window()


def _observe(tx: Transaction, context: Context, link: Linker) -> list[Alert]:
    rule = context.settings.alerts.floor
    book = _AlertBook(tx, context, link)
    windows: dict[str, Window] = {}
    # Score by score, so that the outcome does not depend on how they fall into ticks.
    for score in results.take_unwatched(tx, _BATCH):
        if score.metric not in rule.metrics:
            continue
        if score.metric not in windows:
            windows[score.metric] = window_of(tx, score.metric)
        window = windows[score.metric]
        window.add(Example(trace_id=score.trace_id, value=score.value), score.version, rule.window)
        if reading := read_floor(score.metric, window, book.is_firing("floor", score.metric), rule):
            book.note("floor", score.metric, reading, cause=score.trace_id)
    for metric, window in windows.items():
        checkpoints.save(tx, _series("floor", metric), window)
    return book.changed


class _AlertBook:
    """Turns readings into alerts that fire once and resolve once."""

    def __init__(self, tx: Transaction, context: Context, link: Linker | None = None) -> None:
        self._tx, self._context, self._link = tx, context, link
        self._firing = alerts.firing(tx)
        self.changed: list[Alert] = []

    def is_firing(self, rule: str, metric: str | None) -> bool:
        return _series(rule, metric) in self._firing

    def note(self, rule: str, metric: str | None, reading: Reading, cause: object) -> None:
        series = _series(rule, metric)
        if reading.firing == (series in self._firing):
            return
        now = datetime.fromtimestamp(self._context.clock(), UTC)
        level = {"summary": reading.summary, "value": reading.value, "count": reading.count}
        if reading.firing:
            alert = self._firing[series] = Alert.model_validate(
                level
                | {"id": repeatable_id(series, cause, now), "rule": rule, "metric": metric, "state": "firing"}
                | {
                    "threshold": reading.threshold,
                    "fired_at": now,
                    "worst_traces": self._linked(reading.worst),
                }
            )
        else:
            alert = self._firing.pop(series).model_copy(
                update=level | {"state": "resolved", "resolved_at": now}
            )
        alerts.save(self._tx, series, alert)
        for sink in self._context.sinks:
            if isinstance(sink, AlertSink):
                outbox.add(self._tx, sink.alert_writes(alert), now.timestamp())
        self.changed.append(alert)

    def close_unwatched_floors(self) -> None:
        """An alert whose rule was taken out of the settings would fire for ever."""
        for alert in list(self._firing.values()):
            if alert.rule == "floor" and alert.metric not in self._context.settings.alerts.floor.metrics:
                self.note(
                    "floor", alert.metric, Reading(False, f"{alert.metric} is no longer watched.", 0), None
                )

    def _linked(self, examples: list[Example]) -> list[Example]:
        known = traces.find(self._tx, (example.trace_id for example in examples))
        return [
            example.model_copy(
                update={"url": self._link(example.trace_id, known[example.trace_id].in_langfuse)}
            )
            if self._link and example.trace_id in known
            else example
            for example in examples
        ]


def _series(rule: str, metric: str | None) -> str:
    return f"{rule}.{metric}" if metric else rule


def _announce(changed: list[Alert]) -> None:
    for alert in changed:
        log.log(
            logging.WARNING if alert.state == "firing" else logging.INFO,
            "Alert %s: %s",
            alert.state,
            alert.summary,
        )
