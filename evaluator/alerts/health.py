"""Rules on the evaluator itself. While one of these holds, the rules on scores see too little."""

from collections.abc import Mapping

from pydantic import BaseModel

from evaluator.alerts.reading import Reading

RULES = ("no_traces", "no_data", "skipped", "judge_failing", "budget_spent", "backlog", "write_back")

# A few odd requests in a quiet hour are no reason to wake anyone.
_FEWEST_UNSCORED = 10
USUAL_TRACES = 20
SKIPPED_WINDOW, _FEWEST_ENDED = 100, 30
_ATTEMPTS, _FAILURES_TO_FIRE, _FAILURES_TO_RESOLVE = 10, 5, 1


class Attempts(BaseModel):
    """How the judge's latest attempts went: None, or the code of the failure."""

    failures: list[str | None] = []

    def add(self, failure: str | None) -> None:
        self.failures = [*self.failures, failure][-_ATTEMPTS:]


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


def read_judge_failing(attempts: Attempts, was_firing: bool) -> Reading:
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
