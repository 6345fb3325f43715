"""Gathers what the health rules need, and notes their readings."""

from collections import Counter
from collections.abc import Collection, Mapping

from evaluator.monitoring.alerts import queries
from evaluator.monitoring.alerts.alert import Reading, Subject
from evaluator.monitoring.history import reports
from evaluator.pipeline.context import Context
from evaluator.pipeline.ingest import UNWANTED_REASONS
from evaluator.pipeline.score import JudgeOutcomes, judge_outcomes
from evaluator.store import Transaction

_DAY = 86400
# Traces that are not the app's own traffic, such as probes.
_NOT_TRAFFIC = UNWANTED_REASONS - {"not_sampled"}
# Traces that were never meant to be scored. An app sends many that are no RAG request.
_NOT_WANTED = UNWANTED_REASONS | {"filtered_out", "no_retrieval"}

RULES = ("no_traces", "no_data", "skipped", "judge_failing", "budget_spent", "backlog", "write_back")

# A few odd requests in a quiet hour are no reason to wake anyone.
_FEWEST_UNSCORED = 10
USUAL_TRACES = 20
SKIPPED_WINDOW, _FEWEST_ENDED = 100, 30
_FAILURES_TO_FIRE, _FAILURES_TO_RESOLVE = 5, 1


def read_health(
    tx: Transaction, context: Context, running_since: float, problems: Mapping[str, str | None]
) -> list[tuple[Subject, Reading]]:
    settings, now = context.settings.alerts, context.clock()
    firing = {alert.rule for alert in queries.firing(tx).values()}
    drought, waiting = reports.drought(tx, UNWANTED_REASONS), queries.waiting(tx)
    attempts = judge_outcomes(tx)
    endings = queries.latest_endings(tx, _NOT_WANTED, SKIPPED_WINDOW)
    skips = Counter(ending.reason for ending in endings if ending.reason)
    fixes = {ending.reason: ending.detail for ending in endings if ending.reason}

    def waited(rule: str, since: float | None) -> float:
        """The time that the service was down does not start an alert."""
        return 0 if since is None else now - (since if rule in firing else max(since, running_since))

    silence = waited("no_traces", queries.last_arrival(tx, _NOT_TRAFFIC))
    usual = _usual_traces(tx, now, silence, _NOT_TRAFFIC) if 0 < settings.no_traces_seconds <= silence else 0
    unscored = drought.reasons
    if drought.last_score_at and "no_data" not in firing and not _NOT_WANTED.isdisjoint(unscored):
        # Health checks go on through the night. They show a fault only at a time when there usually are scores.
        pause = now - drought.last_score_at
        if pause < settings.no_data_seconds or _usual_traces(tx, now, pause, _NOT_WANTED) < USUAL_TRACES:
            unscored = {reason: count for reason, count in unscored.items() if reason not in _NOT_WANTED}
    readings = {
        "no_traces": read_no_traces(silence, usual, settings.no_traces_seconds, "no_traces" in firing),
        "no_data": read_no_data(
            unscored, drought.fixes, now - (drought.began_at or now), settings.no_data_seconds
        ),
        "skipped": read_skipped(skips, fixes, len(endings), settings.skipped_share, "skipped" in firing),
        "judge_failing": read_judge_failing(attempts, "judge_failing" in firing),
        "budget_spent": read_budget_spent(waiting.for_budget),
    }
    # One cause, one alert.
    is_explained = readings["judge_failing"].firing or readings["budget_spent"].firing
    if "backlog" in firing or not is_explained:
        wait = waited("backlog", waiting.since)
        readings["backlog"] = read_backlog(
            waiting.traces, wait, settings.backlog_seconds, "backlog" in firing
        )
    limit = settings.write_back_seconds
    is_watched = limit and ("write_back" in firing or now - running_since >= limit)
    stuck, error = queries.stuck_writes(tx, now - limit) if is_watched else ({}, None)
    jobs = [*(f"deliver_{destination}" for destination in stuck), "look_up_traces"]
    cause = next(filter(None, map(problems.get, jobs)), error)
    readings["write_back"] = read_write_back(stuck, cause)
    return [(Subject(rule, severity=settings.health_severity), reading) for rule, reading in readings.items()]


def _usual_traces(tx: Transaction, now: float, silence: float, ignoring: Collection[str]) -> int:
    """In the same stretch a week ago; with a shorter history, a day ago, or else just before."""
    first = queries.first_start(tx) or now
    shift = next(
        (shift for shift in (7 * _DAY, _DAY) if silence < shift and first <= now - silence - shift), silence
    )
    return queries.count_between(tx, now - silence - shift, now - shift, ignoring, USUAL_TRACES)


def read_no_traces(silence: float, usual: int, limit: float, was_firing: bool) -> Reading:
    """`usual` counts the traces of a like stretch of time, so that an office's nights and weekends are no news."""
    if not limit or silence < limit or not (was_firing or usual >= USUAL_TRACES):
        return Reading(False, "Traces are arriving again.", 0)
    summary = (
        f"No trace has arrived for {_minutes(silence)}, at a time when they usually do. "
        "Check the app, its exporter, and `evaluator doctor`."
    )
    return Reading(True, summary, 0, silence, limit)


def read_no_data(
    reasons: Mapping[str, int], fixes: Mapping[str, str], lasted: float, limit: float
) -> Reading:
    """`reasons` counts the traces that ended since the last score, the first of them `lasted` seconds ago."""
    count = sum(reasons.values())
    if not limit or count < _FEWEST_UNSCORED or lasted < limit:
        return Reading(False, "Traces are being scored again.", count)
    summary = f"Nothing has been scored for {_minutes(lasted)}, although {count} traces arrived. "
    return Reading(True, summary + _commonest(reasons, fixes), count)


def read_skipped(
    reasons: Mapping[str, int], fixes: Mapping[str, str], ended: int, limit: float, was_firing: bool
) -> Reading:
    """Of the latest `ended` traces that should have been scored, `reasons` counts those that were not."""
    share = sum(reasons.values()) / max(ended, 1)
    if not limit or ended < _FEWEST_ENDED or share < (limit / 2 if was_firing else limit):
        return Reading(False, f"{share:.0%} of the last {ended} traces were skipped.", ended, share, limit)
    summary = f"{share:.0%} of the last {ended} traces were skipped, so the scores may miss what matters. "
    return Reading(True, summary + _commonest(reasons, fixes), ended, share, limit)


def read_judge_failing(attempts: JudgeOutcomes, was_firing: bool) -> Reading:
    count, failed = len(attempts.failures), [failure for failure in attempts.failures if failure]
    if len(failed) < _FAILURES_TO_FIRE and not (was_firing and len(failed) > _FAILURES_TO_RESOLVE):
        return Reading(False, "The judge works again.", count)
    summary = (
        f"The judge failed on {len(failed)} of its last {count} attempts, most recently with "
        f"{failed[-1]}. This says nothing about the quality of the answers. `evaluator doctor` checks the judge."
    )
    return Reading(True, summary, count, len(failed) / count)


def read_budget_spent(deferred: int) -> Reading:
    if not deferred:
        return Reading(False, "The judge has budget again.", 0)
    summary = (
        f"The judge's daily budget is spent, and {deferred} traces wait for the next day (UTC). Until then no "
        "drop can be seen. Raise the budget, or lower EVALUATOR_SAMPLE_RATE so that it lasts the day."
    )
    return Reading(True, summary, deferred)


def read_backlog(waiting: int, longest_wait: float, limit: float, was_firing: bool) -> Reading:
    if not limit or longest_wait < (limit / 2 if was_firing else limit):
        return Reading(False, "The judge has caught up.", waiting, longest_wait, limit)
    summary = (
        f"The backlog has grown to {waiting} traces, and the oldest has waited {_minutes(longest_wait)}, so "
        "alerts come late. `evaluator doctor` suggests a sample rate that the judge can keep up with."
    )
    return Reading(True, summary, waiting, longest_wait, limit)


def read_write_back(stuck: Mapping[str, int], cause: str | None) -> Reading:
    """`stuck` counts, by destination, the writes that are overdue or were lately refused."""
    count = sum(stuck.values())
    if not count:
        return Reading(False, "Scores are being written again.", 0)
    summary = (
        f"{count} writes are overdue or were refused ({', '.join(sorted(stuck))}). They stay in the outbox."
    )
    return Reading(True, f"{summary} {cause or ''}".strip(), count)


def _commonest(reasons: Mapping[str, int], fixes: Mapping[str, str]) -> str:
    main = max(reasons, key=lambda reason: reasons[reason])
    return f"{reasons[main]} of them ended as {main}: {fixes[main]}"


def _minutes(seconds: float) -> str:
    return f"{seconds / 60:.0f} minutes" if seconds < 7200 else f"{seconds / 3600:.0f} hours"
