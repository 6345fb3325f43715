"""Gathers what the health rules need, and notes their readings."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping

from evaluator.alerts import health
from evaluator.alerts.reading import Reading, Subject
from evaluator.pipeline.context import Context
from evaluator.pipeline.ingest import UNWANTED_REASONS
from evaluator.store import Transaction, alerts, checkpoints, reports
from evaluator.store import health as facts

_ATTEMPTS = "judge.attempts"
_DAY = 86400
# Traces that are not the app's own traffic, such as probes.
_NOT_TRAFFIC = UNWANTED_REASONS - {"not_sampled"}
# Traces that were never meant to be scored. An app sends many that are no RAG request.
_NOT_WANTED = UNWANTED_REASONS | {"filtered_out", "no_retrieval"}


def note_attempts(tx: Transaction, failures: Iterable[str | None]) -> None:
    """None stands for an attempt that worked."""
    counted = [failure for failure in failures if failure != "budget_spent"]
    attempts = checkpoints.load(tx, _ATTEMPTS, health.Attempts) or health.Attempts()
    if counted and (any(counted) or any(attempts.failures)):
        for failure in counted:
            attempts.add(failure)
        checkpoints.save(tx, _ATTEMPTS, attempts)


def read_health(
    tx: Transaction, context: Context, running_since: float, problems: Mapping[str, str | None]
) -> list[tuple[Subject, Reading]]:
    settings, now = context.settings.alerts, context.clock()
    firing = {alert.rule for alert in alerts.firing(tx).values()}
    drought, waiting = reports.drought(tx, UNWANTED_REASONS), facts.waiting(tx)
    attempts = checkpoints.load(tx, _ATTEMPTS, health.Attempts) or health.Attempts()
    endings = facts.latest_endings(tx, _NOT_WANTED, health.SKIPPED_WINDOW)
    skips = Counter(ending.reason for ending in endings if ending.reason)
    fixes = {ending.reason: ending.detail for ending in endings if ending.reason}

    def waited(rule: str, since: float | None) -> float:
        """The time that the service was down does not start an alert."""
        return 0 if since is None else now - (since if rule in firing else max(since, running_since))

    silence = waited("no_traces", facts.last_arrival(tx, _NOT_TRAFFIC))
    usual = _usual_traces(tx, now, silence, _NOT_TRAFFIC) if 0 < settings.no_traces_seconds <= silence else 0
    unscored = drought.reasons
    if drought.last_score_at and "no_data" not in firing and not _NOT_WANTED.isdisjoint(unscored):
        # Health checks go on through the night. They show a fault only at a time when there usually are scores.
        pause = now - drought.last_score_at
        if (
            pause < settings.no_data_seconds
            or _usual_traces(tx, now, pause, _NOT_WANTED) < health.USUAL_TRACES
        ):
            unscored = {reason: count for reason, count in unscored.items() if reason not in _NOT_WANTED}
    readings = {
        "no_traces": health.read_no_traces(silence, usual, settings.no_traces_seconds, "no_traces" in firing),
        "no_data": health.read_no_data(
            unscored, drought.fixes, now - (drought.began_at or now), settings.no_data_seconds
        ),
        "skipped": health.read_skipped(
            skips, fixes, len(endings), settings.skipped_share, "skipped" in firing
        ),
        "judge_failing": health.read_judge_failing(attempts, "judge_failing" in firing),
        "budget_spent": health.read_budget_spent(waiting.for_budget),
    }
    # One cause, one alert.
    is_explained = readings["judge_failing"].firing or readings["budget_spent"].firing
    if "backlog" in firing or not is_explained:
        wait = waited("backlog", waiting.since)
        readings["backlog"] = health.read_backlog(
            waiting.traces, wait, settings.backlog_seconds, "backlog" in firing
        )
    limit = settings.write_back_seconds
    is_watched = limit and ("write_back" in firing or now - running_since >= limit)
    stuck, error = facts.stuck_writes(tx, now - limit) if is_watched else ({}, None)
    jobs = [*(f"deliver_{destination}" for destination in stuck), "look_up_traces"]
    cause = next(filter(None, map(problems.get, jobs)), error)
    readings["write_back"] = health.read_write_back(stuck, cause)
    return [(Subject(rule, severity=settings.health_severity), reading) for rule, reading in readings.items()]


def _usual_traces(tx: Transaction, now: float, silence: float, ignoring: Collection[str]) -> int:
    """In the same stretch a week ago; with a shorter history, a day ago, or else just before."""
    first = facts.first_start(tx) or now
    shift = next(
        (shift for shift in (7 * _DAY, _DAY) if silence < shift and first <= now - silence - shift), silence
    )
    return facts.count_between(tx, now - silence - shift, now - shift, ignoring, health.USUAL_TRACES)
