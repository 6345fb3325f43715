"""Probes are scheduled runs of the ground truth against the live system.

They repeat their questions, so alerts come from comparing each probe with the accepted run, item by item.
"""

import asyncio
import logging
from collections import Counter
from collections.abc import Collection
from datetime import UTC, datetime

from evaluator.connectors.langfuse.client import LangfuseClient
from evaluator.errors import RetryableError
from evaluator.experiments.datasets import ground_truth
from evaluator.experiments.datasets.dataset import load_dataset
from evaluator.experiments.runs import queries
from evaluator.experiments.runs.comparison import Gate, compare_runs
from evaluator.experiments.runs.gate import is_too_many
from evaluator.experiments.runs.outcome import Change
from evaluator.experiments.runs.queries import stored_results
from evaluator.experiments.runs.reports import MOVERS
from evaluator.experiments.runs.results import Results
from evaluator.experiments.runs.run import Run
from evaluator.experiments.runs.runner import Runner, begin, versions_of
from evaluator.experiments.runs.target import Target
from evaluator.model.item import Item
from evaluator.monitoring.alerts import queries as alert_queries
from evaluator.monitoring.alerts.alert import BaselineLevel, Example, RuleResult, Subject
from evaluator.monitoring.alerts.manager import AlertManager, with_manager
from evaluator.pipeline.context import Context
from evaluator.scoring.judges import Judge
from evaluator.scoring.metrics import METRICS
from evaluator.settings.experiments import ProbeSettings
from evaluator.store import Transaction

log = logging.getLogger(__name__)

RULE = "probe"


async def probe(context: Context, judge: Judge, langfuse: LangfuseClient | None) -> Run:
    settings, db = context.settings, context.db
    if not (known := await db.read(ground_truth.every)):
        raise RetryableError("The ground truth has no items to ask.")
    # The stored questions are redacted, and the target must be asked the real ones.
    source = settings.ground_truth.source
    real = (await load_dataset(source, settings)).items if source and settings.redaction.enabled else []
    now = datetime.fromtimestamp(context.clock(), UTC)
    name = await db.read(_free_name, f"probe-{now:%Y%m%d-%H%M%S}")
    async with Target(settings.target, "probe", name) as target:
        run = Run(
            name=name,
            kind="probe",
            dataset=settings.ground_truth.source or "",
            target=target.address,
            model=target.model,
            versions=versions_of(judge, context.metrics),
            started_at=now,
        )
        run = await db.write(_begin, run, known, settings.probes.keep)
        run = await Runner(context, judge, langfuse).complete(run, target, real=real)
    await db.write(_accept_the_first, run, settings.probes)
    return run


def _free_name(tx: Transaction, name: str) -> str:
    while queries.find(tx, name):
        name += "a"
    return name


def _begin(tx: Transaction, run: Run, known: list[Item], keep: int) -> Run:
    queries.prune_probes(tx, keep)
    return begin(tx, run, known)


def _accept_the_first(tx: Transaction, run: Run, settings: ProbeSettings) -> None:
    results = Results.of_trials(run.name, queries.trials_of(tx, run.name))
    if queries.accepted(tx) is None and run.scored and not _probe_failure(results, settings):
        queries.mark_accepted(tx, run.name)
        log.info("Later probes are compared with %s, until another run is accepted.", run.name)


class ProbeWatch:
    """Updates the probe alerts when a probe has finished, or another process has accepted a run."""

    def __init__(self, context: Context, judge: Judge) -> None:
        self._context, self._judge = context, judge
        self._seen: tuple[Run | None, Run | None] | None = None

    async def look(self) -> None:
        settings, db = self._context.settings.probes, self._context.db
        if (current := await db.read(_accepted_and_latest)) == self._seen:
            return
        accepted, latest = current
        watched = [None, *settings.metrics] if settings.enabled else []
        firing = [
            alert.metric for alert in (await db.read(alert_queries.firing)).values() if alert.rule == RULE
        ]
        found = {
            each: RuleResult(False, "Probes no longer watch this.", 0)
            for each in firing
            if each not in watched
        }
        versions = versions_of(self._judge, self._context.metrics)
        if watched and latest and latest.versions == versions:
            if accepted and accepted.versions != versions:
                await Runner(self._context, self._judge).rescore(accepted)
            base = await db.read(stored_results, accepted.name) if accepted else None
            results = await db.read(stored_results, latest.name)
            found |= await asyncio.to_thread(rule_results, base, results, settings, firing)

        def record(_: Transaction, manager: AlertManager) -> None:
            for metric, result in found.items():
                manager.record(Subject(RULE, metric, settings.severity), result)

        await with_manager(self._context, record)
        self._seen = current


def _accepted_and_latest(tx: Transaction) -> tuple[Run | None, Run | None]:
    return queries.accepted(tx), next(iter(queries.newest(tx, "probe", 1, finished=True)), None)


def rule_results(
    accepted: Results | None, latest: Results, settings: ProbeSettings, firing: Collection[str | None]
) -> dict[str | None, RuleResult]:
    """Returns a result for each metric that can be compared. The key None says whether probing works at all."""
    if (trouble := _probe_failure(latest, settings)) or accepted is None:
        return {None: trouble or _working(latest)}
    scored = {*accepted.metrics, *latest.metrics, *METRICS}
    gate = Gate(
        [name for name in settings.metrics if name in scored],
        confidence=settings.confidence,
        tolerance=settings.min_drop,
    )
    comparison = compare_runs(accepted, latest, gate)
    if comparison.paired < len(latest.lines) / 2:
        summary = (
            f"Only {comparison.paired} of the probe's {len(latest.lines)} items are in the accepted run "
            f"{accepted.name}, so the rest are not watched. Run `evaluator dataset accept`."
        )
        return {None: RuleResult(True, summary, comparison.paired)}
    found: dict[str | None, RuleResult] = {None: _working(latest)}
    for change in comparison.metrics:
        if change.pairs:
            found[change.metric] = _rule_result(
                change, accepted.name, settings.min_drop, change.metric in firing
            )
        elif change.metric not in accepted.metrics:
            found[change.metric] = RuleResult(
                False, f"The accepted run {accepted.name} has no {change.metric}.", 0
            )
    return found


def _probe_failure(latest: Results, settings: ProbeSettings) -> RuleResult | None:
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
    return RuleResult(True, summary, total, causes.total() / total, settings.max_missing)


def _working(latest: Results) -> RuleResult:
    return RuleResult(False, f"Probes work: {latest.name} was answered and scored.", len(latest.lines))


def _rule_result(change: Change, accepted: str, min_drop: float, was_firing: bool) -> RuleResult:
    assert change.base is not None
    # A firing alert resolves only when the drop is small again, not when it merely stops being significant.
    is_firing = change.verdict == "worse" or (was_firing and -change.gain > min_drop)
    summary = f"Probes, against the accepted run {accepted}: {change.sentence()}"
    if is_firing:
        summary += " If that is intended, run `evaluator dataset accept`."
    worst = [
        Example(trace_id=mover.trace_id, value=mover.candidate)
        for mover in change.worsened[:MOVERS]
        if mover.trace_id
    ]
    threshold = min(change.base + min_drop, 1) if change.lower_is_better else max(change.base - min_drop, 0)
    baseline = BaselineLevel(mean=change.base, count=change.pairs)
    return RuleResult(is_firing, summary, change.pairs, change.candidate, threshold, worst, baseline)
