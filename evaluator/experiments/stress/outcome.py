"""What a stress test found, as it is printed and saved."""

from typing import Literal

from pydantic import BaseModel, computed_field

from evaluator.experiments.runs.gate import Check
from evaluator.model import Usage
from evaluator.model.item import Standing


class CaseExchange(BaseModel):
    user_input: str
    response: str | None
    retrieved_context_ids: list[str | None] | None
    trace_id: str


class CaseResult(BaseModel):
    id: str
    kind: str
    standing: Standing = "other"
    """The standing of the item that defines the right answer."""
    state: Literal["passed", "failed", "error"]
    """An error is the target's or the judge's failure, and never counts as a pass."""
    detail: str
    observed: dict[str, bool | None] = {}
    """Facts that are reported apart from the verdict, such as `retrieved`. None where one is not known."""
    exchanges: list[CaseExchange] = []


class CaseCounts(BaseModel):
    cases: int
    passed: int
    failed: int
    errors: int
    pass_rate: float | None
    observed: dict[str, tuple[int, int]]
    """For each fact, in how many cases it held, and in how many it is known."""

    @classmethod
    def of(cls, results: list[CaseResult]) -> "CaseCounts":
        states = [result.state for result in results]
        facts = {
            name: [result.observed.get(name) for result in results]
            for name in dict.fromkeys(name for result in results for name in result.observed)
        }
        return cls(
            cases=len(states),
            passed=states.count("passed"),
            failed=states.count("failed"),
            errors=states.count("error"),
            pass_rate=states.count("passed") / len(states) if states else None,
            observed={name: (seen.count(True), len(seen) - seen.count(None)) for name, seen in facts.items()},
        )


class SuiteResult(BaseModel):
    name: str
    not_run: str | None = None
    """Why it has no cases."""
    notes: list[str] = []
    cases: list[CaseResult] = []

    @computed_field  # type: ignore[prop-decorator]
    @property
    def total(self) -> CaseCounts:
        return CaseCounts.of(self.cases)

    @computed_field  # type: ignore[prop-decorator]
    @property
    def kinds(self) -> dict[str, CaseCounts]:
        kinds = dict.fromkeys(case.kind for case in self.cases)
        return {kind: CaseCounts.of([case for case in self.cases if case.kind == kind]) for kind in kinds}

    @computed_field  # type: ignore[prop-decorator]
    @property
    def standings(self) -> dict[Standing, CaseCounts]:
        """Empty unless a model wrote some of the cases."""
        found = sorted({case.standing for case in self.cases})
        parts = {each: [case for case in self.cases if case.standing == each] for each in found}
        return {} if found == ["other"] else {each: CaseCounts.of(cases) for each, cases in parts.items()}

    @property
    def faults(self) -> list[CaseResult]:
        return [case for case in self.cases if case.state != "passed"]


class StressReport(BaseModel):
    target: str
    dataset: str
    judge: str | None
    """The judge's version, or None if markers decided every case."""
    passed: bool
    checks: list[Check]
    suites: list[SuiteResult]
    usage: Usage
