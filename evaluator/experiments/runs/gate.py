"""The parts of a quality gate: named checks that pass or fail, and fixed limits on a mean."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from statistics import fmean

from pydantic import BaseModel

from evaluator.errors import PermanentError
from evaluator.experiments.runs.results import Results
from evaluator.model.result import LOWER_IS_BETTER

MAX_MISSING = 0.1
_ROUNDING = 1e-9


class Check(BaseModel):
    name: str
    passed: bool
    detail: str


@dataclass(frozen=True)
class Limit:
    metric: str
    bound: float
    is_minimum: bool = True

    def __post_init__(self) -> None:
        if not 0 <= self.bound <= 1:
            raise PermanentError(f"The limit on {self.metric} must lie from 0 to 1, not at {self.bound:g}.")
        if self.is_minimum == (self.metric in LOWER_IS_BETTER):
            better, kind = ("lower", "maximum (--max)") if self.is_minimum else ("higher", "minimum (--min)")
            raise PermanentError(f"A {better} {self.metric} is better, so give it a {kind}.")

    def check(self, results: Results, max_missing: float = MAX_MISSING) -> Check:
        """Also fails if too many items are unscored, because the mean of the rest proves nothing."""
        metric, values = self.metric, results.values(self.metric)
        name = f"{metric} {'at least' if self.is_minimum else 'at most'} {self.bound:g}"
        if not values:
            reasons = sorted({line.unscored[metric] for line in results.lines if metric in line.unscored})
            why = f" ({', '.join(reasons)})" if reasons else ""
            return Check(name=name, passed=False, detail=f"No item is scored for {metric}{why}.")
        mean = fmean(values)
        holds = (mean - self.bound) * (1 if self.is_minimum else -1) >= -_ROUNDING
        detail = f"The mean is {mean:.3f} over {len(values)} of {len(results.lines)} items."
        gaps = sum(
            # A result that lists its metrics without this one was never meant to have it.
            line.value(metric) is None and (line.has_failed(metric) or not line.is_exempt(metric))
            for line in results.lines
            if metric in line.versions.metrics or not line.versions.metrics
        )
        if is_too_many(gaps, gaps + len(values), max_missing):
            holds = False
            detail += f" {gaps} should have a score and do not; --max-missing allows {max_missing:.0%}."
        return Check(name=name, passed=holds, detail=detail)


def is_too_many(missing: int, total: int, allowed: float) -> bool:
    return missing > allowed * total + _ROUNDING


def parse_limits(minimums: Iterable[str] | None, maximums: Iterable[str] | None) -> list[Limit]:
    """Parses options such as `faithfulness=0.85`."""
    limits = []
    for option, given in (("--min", minimums), ("--max", maximums)):
        for text in given or ():
            metric, _, bound = text.partition("=")
            try:
                limits.append(Limit(metric.strip(), float(bound), option == "--min"))
            except ValueError:
                raise PermanentError(
                    f"{option} takes a score and a number, as in faithfulness=0.85, not {text!r}."
                ) from None
    return limits


def require_known(names: Iterable[str], known: Collection[str]) -> None:
    if unknown := [name for name in names if name not in known]:
        raise PermanentError(f"{unknown[0]!r} is not among the scores. Choose from {', '.join(known)}.")
