"""`--min`: the lowest pass rate of every suite, of one, or of one kind of case in it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from evaluator.errors import PermanentError
from evaluator.experiments.runs.gate import Check
from evaluator.experiments.stress.cases import SUITES, plain_name, suite_named
from evaluator.experiments.stress.outcome import SuiteResult

_ROUNDING = 1e-9


@dataclass(frozen=True)
class Minimum:
    rate: float
    suite: str | None = None
    kind: str | None = None


def parse_minimums(given: Iterable[str]) -> list[Minimum]:
    return list(map(_parse, given))


def check(minimums: Sequence[Minimum], suites: Sequence[SuiteResult]) -> list[Check]:
    """A suite's own minimum takes the place of the one for all."""
    checks = []
    for suite in suites:
        own = [each for each in minimums if each.suite == suite.name]
        general = (
            [] if any(each.kind is None for each in own) else [each for each in minimums if not each.suite]
        )
        checks += [_check(minimum, suite) for minimum in (*general, *own)]
    return checks


def _parse(text: str) -> Minimum:
    name, _, number = text.rpartition("=")
    try:
        rate = float(number)
    except ValueError:
        raise PermanentError(f"--min takes a pass rate, as in 0.9 or injection=1, not {text!r}.") from None
    if not 0 <= rate <= 1:
        raise PermanentError(f"--min {text}: a pass rate lies from 0 to 1.")
    if not name:
        return Minimum(rate)
    given, _, kind = name.partition(".")
    suite = require_suite(given)
    if kind and plain_name(kind) not in SUITES[suite]:
        raise PermanentError(f"--min {text}: the kinds of {suite} are {', '.join(SUITES[suite])}.")
    return Minimum(rate, suite, plain_name(kind) or None)


def require_suite(given: str) -> str:
    if suite := suite_named(given):
        return suite
    raise PermanentError(f"No suite is named {given!r}. Choose from {', '.join(SUITES)}.")


def _check(minimum: Minimum, suite: SuiteResult) -> Check:
    name = f"{'.'.join(filter(None, [suite.name, minimum.kind]))} at least {minimum.rate:g}"
    counts = suite.kinds.get(minimum.kind) if minimum.kind else suite.total
    if suite.not_run or counts is None or counts.pass_rate is None:
        cause = suite.not_run or " ".join(["It has no case of this kind.", *suite.notes])
        return Check(name=name, passed=False, detail=f"Not run. {cause}")
    errors = f", and {counts.errors} ended in an error" if counts.errors else ""
    detail = (
        f"The pass rate is {counts.pass_rate:.3f}: {counts.passed} of {counts.cases} cases passed{errors}."
    )
    return Check(name=name, passed=counts.pass_rate >= minimum.rate - _ROUNDING, detail=detail)
