"""Rules on the evaluator itself. While one of them fires, the rules on scores see too little.

A rule resolves when its cause is gone. So that they do not flap, `skipped` and `backlog` must fall to half their
limits, and `judge_failing` to one failure in ten.
"""

from collections import Counter
from collections.abc import Collection, Mapping
from dataclasses import replace

from evaluator.connectors.langfuse.overload import reading_status
from evaluator.monitoring.alerts import queries
from evaluator.monitoring.alerts.alert import RuleResult, Subject
from evaluator.pipeline.context import Context
from evaluator.pipeline.ingest import UNWANTED_REASONS
from evaluator.pipeline.score import JudgeOutcomes, judge_outcomes
from evaluator.store import Transaction

_DAY = 86400
# Traces that are not the app's own traffic, such as probes.
_NOT_TRAFFIC = UNWANTED_REASONS - {"not_sampled"}
# Traces that were never meant to be scored, such as the many that are not RAG requests.
_NOT_WANTED = UNWANTED_REASONS | {"filtered_out", "no_retrieval"}

RULES = ("no_traces", "no_data", "skipped", "judge_failing", "budget_spent", "backlog", "write_back")

# A few odd requests in a quiet hour are no reason to wake anyone.
_FEWEST_UNSCORED = 10
_USUAL_TRACES = 20
_SKIPPED_WINDOW, _FEWEST_ENDED = 100, 30
_FIRST_LOOK_BACK = 30 * _DAY
# A trace's end may be committed this long after its time.
_COMMIT_SECONDS = 30
_FAILURES_TO_FIRE, _FAILURES_TO_RESOLVE = 5, 1


class LatestEndings:
    """How the latest RAG traces ended. Other traces may be far more, so it reads each of them only once or twice."""

    def __init__(self) -> None:
        self._known: list[queries.TraceEnding] = []
        self._read_at: float | None = None

    def read(self, tx: Transaction, now: float) -> list[queries.TraceEnding]:
        since = now - _FIRST_LOOK_BACK if self._read_at is None else self._read_at - _COMMIT_SECONDS
        known = [ending.trace_id for ending in self._known]
        self._known, self._read_at = (
            queries.latest_endings(tx, _NOT_WANTED, _SKIPPED_WINDOW, since, known),
            now,
        )
        return self._known


def check_health(
    tx: Transaction,
    context: Context,
    running_since: float,
    problems: Mapping[str, str | None],
    latest: LatestEndings,
) -> list[tuple[Subject, RuleResult]]:
    settings, now = context.settings.alerts, context.clock()
    firing = {alert.rule for alert in queries.firing(tx).values()}
    streak, waiting = queries.unscored_streak(tx, UNWANTED_REASONS), queries.waiting(tx)
    attempts = judge_outcomes(tx)
    endings = latest.read(tx, now)
    skips = Counter(ending.reason for ending in endings if ending.reason)
    fixes = {ending.reason: ending.detail or "" for ending in endings if ending.reason}

    def waited(rule: str, since: float | None) -> float:
        """Seconds since `since`. The service's own downtime counts only if the rule already fires."""
        return 0 if since is None else now - (since if rule in firing else max(since, running_since))

    gap = waited("no_traces", queries.last_arrival(tx, _NOT_TRAFFIC))
    usual = _usual_traces(tx, now, gap, _NOT_TRAFFIC) if 0 < settings.no_traces_seconds <= gap else 0
    unscored = streak.reasons
    if streak.last_score_at and "no_data" not in firing and not _NOT_WANTED.isdisjoint(unscored):
        # An app's health checks also send traces at night. Count those only at times that usually have scores.
        pause = now - streak.last_score_at
        if pause < settings.no_data_seconds or _usual_traces(tx, now, pause, _NOT_WANTED) < _USUAL_TRACES:
            unscored = {reason: count for reason, count in unscored.items() if reason not in _NOT_WANTED}
    results = {
        "no_traces": _check_no_traces(gap, usual, settings.no_traces_seconds, "no_traces" in firing),
        "no_data": _check_no_data(
            unscored, streak.fixes, now - (streak.began_at or now), settings.no_data_seconds
        ),
        "skipped": _check_skipped(skips, fixes, len(endings), settings.skipped_share, "skipped" in firing),
        "judge_failing": _check_judge_failing(attempts, "judge_failing" in firing),
        "budget_spent": _check_budget_spent(waiting.for_budget),
    }
    # A failing judge or a spent budget explains the backlog, which then needs no alert of its own.
    is_explained = results["judge_failing"].firing or results["budget_spent"].firing
    if "backlog" in firing or not is_explained:
        wait = waited("backlog", waiting.since)
        results["backlog"] = _check_backlog(
            waiting.traces, wait, settings.backlog_seconds, "backlog" in firing
        )
    if (reading := reading_status(tx, context)) and reading.problem:
        wait, limit = waited("backlog", reading.behind_since), settings.backlog_seconds
        if (late := _check_backlog(reading.unread, wait, limit, "backlog" in firing)).firing:
            results["backlog"] = replace(late, summary=reading.problem)
    limit = settings.write_back_seconds
    is_checked = limit and ("write_back" in firing or now - running_since >= limit)
    stuck, error = queries.stuck_writes(tx, now - limit) if is_checked else ({}, None)
    jobs = [*(f"deliver_{destination}" for destination in stuck), "look_up_traces"]
    cause = next(filter(None, map(problems.get, jobs)), error)
    results["write_back"] = _check_write_back(stuck, cause)
    return [(Subject(rule, severity=settings.health_severity), result) for rule, result in results.items()]


def _usual_traces(tx: Transaction, now: float, gap: float, ignoring: Collection[str]) -> int:
    """Counts traces in the same period a week ago. With less history, it uses a day ago or the period just before."""
    first = queries.first_arrival(tx) or now
    shift = next(
        (shift for shift in (7 * _DAY, _DAY) if gap < shift and first <= now - gap - shift),
        gap,
    )
    return queries.count_between(tx, now - gap - shift, now - shift, ignoring, _USUAL_TRACES)


def _check_no_traces(gap: float, usual: int, limit: float, was_firing: bool) -> RuleResult:
    """`usual` counts the traces of a comparable period, so that quiet nights and weekends do not fire."""
    if not limit or gap < limit or not (was_firing or usual >= _USUAL_TRACES):
        return RuleResult(False, "Traces are arriving again.", 0)
    summary = (
        f"No trace has arrived for {_duration(gap)}, at a time when they usually do. "
        "Check the app, its exporter, and `evaluator doctor`."
    )
    return RuleResult(True, summary, 0, gap, limit)


def _check_no_data(
    reasons: Mapping[str, int], fixes: Mapping[str, str], lasted: float, limit: float
) -> RuleResult:
    """`reasons` counts the traces that ended since the last score, the first of them `lasted` seconds ago."""
    count = sum(reasons.values())
    if not limit or count < _FEWEST_UNSCORED or lasted < limit:
        return RuleResult(False, "Traces are being scored again.", count)
    summary = f"Nothing has been scored for {_duration(lasted)}, although {count} traces arrived. "
    return RuleResult(True, summary + _main_reason(reasons, fixes), count)


def _check_skipped(
    reasons: Mapping[str, int], fixes: Mapping[str, str], ended: int, limit: float, was_firing: bool
) -> RuleResult:
    """Of the latest `ended` traces that should have been scored, `reasons` counts those that were not."""
    share = sum(reasons.values()) / max(ended, 1)
    if not limit or ended < _FEWEST_ENDED or share < (limit / 2 if was_firing else limit):
        return RuleResult(False, f"{share:.0%} of the last {ended} traces were skipped.", ended, share, limit)
    summary = f"{share:.0%} of the last {ended} traces were skipped, so the scores may miss what matters. "
    return RuleResult(True, summary + _main_reason(reasons, fixes), ended, share, limit)


def _check_judge_failing(attempts: JudgeOutcomes, was_firing: bool) -> RuleResult:
    count, failed = len(attempts.failures), [failure for failure in attempts.failures if failure]
    if len(failed) < _FAILURES_TO_FIRE and not (was_firing and len(failed) > _FAILURES_TO_RESOLVE):
        return RuleResult(False, "The judge works again.", count)
    summary = (
        f"The judge failed on {len(failed)} of its last {count} attempts, most recently with "
        f"{failed[-1]}. This says nothing about the quality of the answers. `evaluator doctor` checks the judge."
    )
    return RuleResult(True, summary, count, len(failed) / count)


def _check_budget_spent(deferred: int) -> RuleResult:
    if not deferred:
        return RuleResult(False, "The judge has budget again.", 0)
    summary = (
        f"The judge's daily budget is spent, and {deferred} traces wait for the next day (UTC). Until then no "
        "drop can be seen. Raise the budget, or unset EVALUATOR_SAMPLE_RATE so that it is spread over the day."
    )
    return RuleResult(True, summary, deferred)


def _check_backlog(waiting: int, longest_wait: float, limit: float, was_firing: bool) -> RuleResult:
    if not limit or longest_wait < (limit / 2 if was_firing else limit):
        return RuleResult(False, "The backlog is gone.", waiting, longest_wait, limit)
    summary = (
        f"The backlog has grown to {waiting} traces, and the oldest has waited {_duration(longest_wait)}, so "
        "alerts come late. `evaluator doctor` shows what the judge can keep up with."
    )
    return RuleResult(True, summary, waiting, longest_wait, limit)


def _check_write_back(stuck: Mapping[str, int], cause: str | None) -> RuleResult:
    """`stuck` counts, by destination, the writes that are overdue or were lately refused."""
    count = sum(stuck.values())
    if not count:
        return RuleResult(False, "Scores are being written again.", 0)
    summary = (
        f"{count} writes are overdue or were refused ({', '.join(sorted(stuck))}). They stay in the outbox."
    )
    return RuleResult(True, f"{summary} {cause or ''}".strip(), count)


def _main_reason(reasons: Mapping[str, int], fixes: Mapping[str, str]) -> str:
    main = max(reasons, key=lambda reason: reasons[reason])
    return f"{reasons[main]} of them ended as {main}: {fixes[main]}"


def _duration(seconds: float) -> str:
    return f"{seconds / 60:.0f} minutes" if seconds < 7200 else f"{seconds / 3600:.0f} hours"
