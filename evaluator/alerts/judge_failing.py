"""The judge-failing rule. A failure is never a score, so the quality rules would not notice."""

from pydantic import BaseModel

from evaluator.alerts.reading import Reading

_WINDOW, _FIRES_AT, _RESOLVES_AT = 10, 5, 1


class Attempts(BaseModel):
    """How the judge's latest attempts went: None, or the code of the failure."""

    failures: list[str | None] = []

    def add(self, failure: str | None) -> None:
        self.failures = [*self.failures, failure][-_WINDOW:]


def read_judge_failing(attempts: Attempts, was_firing: bool) -> Reading:
    failed = [failure for failure in attempts.failures if failure]
    if len(failed) < _FIRES_AT and not (was_firing and len(failed) > _RESOLVES_AT):
        return Reading(False, "The judge works again.", len(attempts.failures))
    summary = (
        f"The judge failed on {len(failed)} of its last {len(attempts.failures)} attempts, most recently with "
        f"{failed[-1]}. This says nothing about the quality of the answers. `evaluator doctor` checks the judge."
    )
    return Reading(True, summary, len(attempts.failures), len(failed) / len(attempts.failures))
