"""Everything that people's labels say about the judge, for one metric and one version."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from pydantic import BaseModel

from evaluator.errors import PermanentError
from evaluator.model.result import LOWER_IS_BETTER
from evaluator.monitoring.calibration.agreement import Agreement, Bias, Pairs, agreement, bias, leniency
from evaluator.monitoring.calibration.design import FEWEST_LABELS, Design
from evaluator.monitoring.calibration.estimate import (
    Estimate,
    LabelledScore,
    Pairing,
    Unpaired,
    estimate,
)
from evaluator.monitoring.calibration.ppi import Interval, Population

DEFAULT_THRESHOLD = 0.5

_ROUGH_BELOW = 50
_WHY_UNPAIRED: dict[Unpaired, str] = {
    "unknown_trace": "their ids are not among the scores",
    "requested": "they were judged on request, and not picked by chance",
    "outside_filters": "they are outside the filters",
    "not_scored": "the judge gave them no such score",
    "other_version": "only another version scored them",
}


class _Evidence(BaseModel):
    chunk: int | None


class _Claim(BaseModel):
    text: str = ""
    evidence: _Evidence | None = None


class Traits(BaseModel):
    """What may bias a judge: the answer's length and the position of its evidence. Read from result and sample."""

    response: str | None = None
    retrieved_contexts: list[Any] = []
    claims: list[_Claim] = []
    chunk_relevance: list[bool | None] = []

    @property
    def length(self) -> int | None:
        """A result does not hold the answer, but its claims come close."""
        return len(self.response or " ".join(claim.text for claim in self.claims)) or None

    @property
    def position(self) -> str | None:
        """The position of the chunk that most claims cite, or else of the first relevant one."""
        places = (claim.evidence.chunk for claim in self.claims if claim.evidence)
        cited = Counter(place for place in places if place is not None)
        relevant = [index for index, is_relevant in enumerate(self.chunk_relevance) if is_relevant]
        chunk = min(cited or relevant, key=lambda index: (-cited[index], index), default=None)
        count = len(self.retrieved_contexts or self.chunk_relevance)
        if chunk is None or count == 1:
            return None
        if chunk == 0:
            return "first chunk"
        if not count:
            return "a later chunk"
        return "last chunk" if chunk == count - 1 else "a middle chunk"


@dataclass(frozen=True)
class ReportInput:
    """The labels and scores for a report, from the database or from files."""

    metric: str
    version: str | None
    populations: Mapping[str, Population]
    pairing: Pairing
    traits: Mapping[str, Traits]
    sample: Design | None


@dataclass(frozen=True)
class Annotators:
    shared: int
    """Traces that several people labelled."""
    unanimous: int


@dataclass(frozen=True)
class Report:
    metric: str
    version: str | None
    versions: dict[str, int]
    """How many scores each version gave."""
    scores: int
    raw_mean: float | None
    labels: int
    """Traces with a label and a score."""
    unpaired: dict[Unpaired, int]
    labels_needed: int
    """How many more labels from the random sample an unbiased estimate needs."""
    annotators: Annotators
    estimate: Estimate | None
    threshold: float
    agreement: Agreement | None
    leniency: Interval | None
    bias_by_length: Bias | None
    bias_by_position: Bias | None
    warnings: list[str]


def choose_version(populations: Mapping[str, Population], asked: str | None) -> str | None:
    """The version whose name contains `asked`, or the latest if none was asked for."""
    if asked is None or asked in populations:
        return asked or next(reversed(list(populations)), None)
    matching = [version for version in populations if asked in version]
    if populations and len(matching) != 1:
        raise PermanentError(
            f"{'Several versions match' if matching else 'No version matches'} {asked!r}. "
            f"Choose from {', '.join(map(repr, matching or populations))}."
        )
    return next(iter(matching), None)


def build_report(inputs: ReportInput, threshold: float = DEFAULT_THRESHOLD) -> Report:
    pairs, is_inverse = inputs.pairing.pairs, inputs.metric in LOWER_IS_BETTER
    population = inputs.populations.get(inputs.version or "")
    shared = [{vote >= threshold for vote in pair.votes} for pair in pairs if len(pair.votes) > 1]
    decided = [(verdict, pair.score) for pair in pairs if (verdict := _majority(pair, threshold)) is not None]
    has_enough = len(pairs) >= FEWEST_LABELS
    report = Report(
        metric=inputs.metric,
        version=inputs.version,
        versions={version: each.count for version, each in inputs.populations.items()},
        scores=population.count if population else 0,
        raw_mean=population.mean if population else None,
        labels=len(pairs),
        unpaired={reason: len(ids) for reason, ids in inputs.pairing.unpaired.items()},
        labels_needed=inputs.sample.needed if inputs.sample else max(FEWEST_LABELS - len(pairs), 0),
        annotators=Annotators(len(shared), sum(len(verdicts) == 1 for verdicts in shared)),
        estimate=estimate(pairs, population, inputs.sample) if population else None,
        threshold=threshold,
        agreement=agreement([each[0] for each in decided], [each[1] for each in decided], threshold)
        if decided
        else None,
        leniency=leniency([(pair.score, pair.label) for pair in pairs], is_inverse) if pairs else None,
        bias_by_length=bias(_by_length(pairs, inputs.traits), is_inverse) if has_enough else None,
        bias_by_position=bias(_by_position(pairs, inputs.traits), is_inverse) if has_enough else None,
        warnings=[],
    )
    return replace(report, warnings=list(_warnings(report, inputs, len(pairs) - len(decided))))


def _majority(pair: LabelledScore, threshold: float) -> bool | None:
    yes = sum(vote >= threshold for vote in pair.votes)
    return None if 2 * yes == len(pair.votes) else 2 * yes > len(pair.votes)


def _warnings(report: Report, inputs: ReportInput, ties: int) -> Iterator[str]:
    if others := {version: count for version, count in report.versions.items() if version != report.version}:
        listed = ", ".join(f"{count:,} by {version!r}" for version, count in others.items())
        yield f"Scores of other versions are left out: {listed}."
    for reason, ids in inputs.pairing.unpaired.items():
        examples = ", ".join(repr(each[:40]) for each in ids[:3]) + (", …" if len(ids) > 3 else "")
        yield f"Labelled traces left out because {_WHY_UNPAIRED[reason]}: {len(ids):,} ({examples})."
    if report.estimate is None and report.labels >= FEWEST_LABELS:
        yield (
            "There is no estimate, because too many traces had little chance of being labelled, such as those that "
            f"came after the labels. Label {report.labels_needed} more from a new draw, or choose another period."
        )
    elif report.estimate is None:
        yield f"An estimate needs {FEWEST_LABELS} labelled traces, and there are {report.labels}. Aim for 100."
    else:
        yield from report.estimate.warnings
        if report.estimate.labels < _ROUGH_BELOW:
            yield f"With {report.estimate.labels} labelled traces the intervals are wide. Aim for 100."
    if ties:
        yield f"Traces left out of the agreement because their annotators are evenly split: {ties:,}."
    if report.agreement and report.agreement.auroc is None:
        yield "People gave every trace the same verdict. Balanced accuracy, kappa and AUROC need both kinds."
    elif report.agreement and report.agreement.auroc and report.agreement.auroc.high < 0.5:
        best = 0 if report.metric in LOWER_IS_BETTER else 1
        yield f"The labels run against the scores. Are they reversed? For {report.metric}, {best} is best."


def _by_length(pairs: Sequence[LabelledScore], traits: Mapping[str, Traits]) -> dict[str, Pairs]:
    """Splits the pairs into thirds by answer length, or into fewer groups if many are equally long."""
    known = [(length, pair) for pair in pairs if (length := traits.get(pair.trace_id, Traits()).length)]
    known.sort(key=lambda each: each[0])
    groups: dict[int, list[tuple[int, LabelledScore]]] = {}
    thirds: dict[int, int] = {}
    for rank, (length, pair) in enumerate(known):
        groups.setdefault(thirds.setdefault(length, 3 * rank // len(known)), []).append((length, pair))
    return {
        f"{group[0][0]} to {group[-1][0]} characters": [(pair.score, pair.label) for _, pair in group]
        for group in groups.values()
    }


def _by_position(pairs: Sequence[LabelledScore], traits: Mapping[str, Traits]) -> dict[str, Pairs]:
    known = [(traits.get(pair.trace_id, Traits()).position, pair) for pair in pairs]
    return {
        name: [(pair.score, pair.label) for position, pair in known if position == name]
        for name in ("first chunk", "a middle chunk", "last chunk", "a later chunk")
    }
