"""Decides which traces are worth a judge's time, from their id and labels alone."""

import hashlib
from collections.abc import Iterable
from fnmatch import fnmatchcase

from evaluator.model import Labels, Skip
from evaluator.model.trace import RunKind, run_kind_of
from evaluator.settings import FilterSettings

# The demo's traces carry this, so that a service on the same Langfuse project does not alert on them.
DEMO_TAG = "evaluator-demo"

_IN_ITS_RUN = "asked this question. It is scored in its run, apart from production. Nothing to fix."
RUN_SKIPS: dict[RunKind, Skip] = {
    "probe": Skip("probe", f"A probe {_IN_ITS_RUN}"),
    "experiment": Skip("experiment", f"`evaluator run` {_IN_ITS_RUN}"),
    "stress": Skip("experiment", f"`evaluator stress` {_IN_ITS_RUN}"),
}

# Langfuse takes the prefix off an environment that comes through its public API.
_NOT_PRODUCTION = ("langfuse-*", "llm-as-a-judge", "sdk-experiment")


def draw(trace_id: str) -> float:
    """The trace's lot, from 0 to 1. It is picked if this is below its chance.

    Every process and every restart draws the same, and a higher chance keeps what a lower one chose. So a trace
    that is sampled twice has the lower of the two chances.
    """
    return int.from_bytes(hashlib.sha256(trace_id.encode(errors="replace")).digest()[:6]) / 2**48


def sampled_out(trace_id: str, rate: float | None) -> Skip | None:
    """`rate` is the fixed sample rate, if it applies before the trace is read."""
    if kind := run_kind_of(trace_id):
        return RUN_SKIPS[kind]
    return None if rate is None or draw(trace_id) < rate else outside_fixed_rate(rate)


def outside_fixed_rate(rate: float) -> Skip:
    return Skip(
        "not_sampled", f"Outside the sample: EVALUATOR_SAMPLE_RATE is {rate:g}. Raise it to score more."
    )


def filtered_out(labels: Labels, wanted: FilterSettings) -> Skip | None:
    if _any_match([labels.environment], _NOT_PRODUCTION) and labels.environment not in wanted.environments:
        return Skip(
            "own_trace",
            f"The environment {labels.environment!r} holds Langfuse's own judge or experiment runs. "
            "To score them anyway, name it in EVALUATOR_FILTER__ENVIRONMENTS.",
        )
    if DEMO_TAG in labels.tags and DEMO_TAG not in wanted.tags:
        return Skip("own_trace", "This trace comes from `evaluator demo`. Nothing to fix.")
    for setting, patterns, values in (
        ("environments", wanted.environments, [labels.environment]),
        ("names", wanted.names, [labels.name] if labels.name else []),
        ("tags", wanted.tags, labels.tags),
    ):
        if patterns and not _any_match(values, patterns):
            return Skip(
                "filtered_out",
                f"EVALUATOR_FILTER__{setting.upper()} is {patterns}, and this trace has {values}. "
                "Widen the filter to score it.",
            )
    return None


def _any_match(values: Iterable[str], patterns: Iterable[str]) -> bool:
    return any(value == pattern or fnmatchcase(value, pattern) for value in values for pattern in patterns)
