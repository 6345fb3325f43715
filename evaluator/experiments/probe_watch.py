"""Alerts on probes. They repeat their questions, so each is compared in pairs with the accepted run."""

import asyncio
from collections import Counter
from collections.abc import Collection

from evaluator.alerts.reading import Reading, Subject
from evaluator.experiments.checks import is_too_many
from evaluator.experiments.comparison import Gate, compare
from evaluator.experiments.lines import Results
from evaluator.experiments.outcome import Change
from evaluator.experiments.runner import Runner, versions_of
from evaluator.experiments.stored import stored_results
from evaluator.judges import Judge
from evaluator.metrics import METRICS
from evaluator.model import Example
from evaluator.model.alert import Level
from evaluator.model.run import Run
from evaluator.pipeline.alerting.book import AlertBook, with_book
from evaluator.pipeline.context import Context
from evaluator.settings.experiments import ProbeSettings
from evaluator.store import Transaction, alerts, runs

RULE = "probe"


class ProbeWatch:
    """Looks again when a probe has finished, or another process has accepted a run."""

    def __init__(self, context: Context, judge: Judge) -> None:
        self._context, self._judge = context, judge
        self._seen: tuple[Run | None, Run | None] | None = None

    async def look(self) -> None:
        settings, db = self._context.settings.probes, self._context.db
        if (current := await db.read(_accepted_and_latest)) == self._seen:
            return
        accepted, latest = current
        watched = [None, *settings.metrics] if settings.enabled else []
        firing = [alert.metric for alert in (await db.read(alerts.firing)).values() if alert.rule == RULE]
        found = {
            each: Reading(False, "Probes no longer watch this.", 0) for each in firing if each not in watched
        }
        versions = versions_of(self._judge, self._context.metrics)
        if watched and latest and latest.versions == versions:
            if accepted and accepted.versions != versions:
                await Runner(self._context, self._judge).judge_again(accepted)
            base = await db.read(stored_results, accepted.name) if accepted else None
            results = await db.read(stored_results, latest.name)
            found |= await asyncio.to_thread(readings, base, results, settings, firing)

        def note(_: Transaction, book: AlertBook) -> None:
            for metric, reading in found.items():
                book.note(Subject(RULE, metric, settings.severity), reading)

        await with_book(self._context, note)
        self._seen = current


def _accepted_and_latest(tx: Transaction) -> tuple[Run | None, Run | None]:
    return runs.accepted(tx), next(iter(runs.newest(tx, "probe", 1, finished=True)), None)


def readings(
    accepted: Results | None, latest: Results, settings: ProbeSettings, firing: Collection[str | None]
) -> dict[str | None, Reading]:
    """By metric, and under None whether probing works at all. A metric that cannot be told has no reading."""
    if (trouble := trouble_in(latest, settings)) or accepted is None:
        return {None: trouble or _working(latest)}
    scored = {*accepted.metrics, *latest.metrics, *METRICS}
    gate = Gate(
        [name for name in settings.metrics if name in scored],
        confidence=settings.confidence,
        tolerance=settings.min_drop,
    )
    comparison = compare(accepted, latest, gate)
    if comparison.paired < len(latest.lines) / 2:
        summary = (
            f"Only {comparison.paired} of the probe's {len(latest.lines)} items are in the accepted run "
            f"{accepted.name}, so the rest are not watched. Run `evaluator dataset accept`."
        )
        return {None: Reading(True, summary, comparison.paired)}
    found: dict[str | None, Reading] = {None: _working(latest)}
    for change in comparison.metrics:
        if change.pairs:
            found[change.metric] = _reading(change, accepted.name, settings.min_drop, change.metric in firing)
        elif change.metric not in accepted.metrics:
            found[change.metric] = Reading(
                False, f"The accepted run {accepted.name} has no {change.metric}.", 0
            )
    return found


def trouble_in(latest: Results, settings: ProbeSettings) -> Reading | None:
    causes = Counter(
        line.error or f"{metric} is unscored: {line.unscored[metric]}."
        for line in latest.lines
        if (metric := next((name for name in settings.metrics if line.has_failed(name)), None))
    )
    total = len(latest.lines)
    if not is_too_many(causes.total(), total, settings.max_missing):
        return None
    [(cause, _)] = causes.most_common(1)
    summary = f"{causes.total()} of the {total} items of {latest.name} failed. Most often: {cause}"
    if cause.endswith("contexts_unknown."):
        summary += " Neither the reply nor a trace gave the chunks. See EVALUATOR_TARGET__CONTEXTS_PATH."
    return Reading(True, summary, total, causes.total() / total, settings.max_missing)


def _working(latest: Results) -> Reading:
    return Reading(False, f"Probes work: {latest.name} was answered and scored.", len(latest.lines))


def _reading(change: Change, accepted: str, min_drop: float, was_firing: bool) -> Reading:
    assert change.base is not None
    # Once it fires, a drop that is merely no longer significant has not been repaired.
    is_firing = change.verdict == "worse" or (was_firing and -change.gain > min_drop)
    summary = f"Probes, against the accepted run {accepted}: {change.sentence()}"
    if is_firing:
        summary += " If that is intended, run `evaluator dataset accept`."
    worst = [
        Example(trace_id=mover.trace_id, value=mover.candidate) for mover in change.worsened if mover.trace_id
    ]
    threshold = min(change.base + min_drop, 1) if change.lower_is_better else max(change.base - min_drop, 0)
    baseline = Level(mean=change.base, count=change.pairs)
    return Reading(is_firing, summary, change.pairs, change.candidate, threshold, worst, baseline)
