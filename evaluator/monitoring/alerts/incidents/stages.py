"""Finds the stage that broke, by comparing the traffic before and after.

A broken stage also harms the later ones, often more visibly: a model that gets the wrong chunks answers from memory.
So the earliest stage that got worse is named, even if a later one got much worse.
"""

import math
from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

import numpy as np

from evaluator.monitoring.alerts.incidents.incident import STAGES, Stage, StageChange
from evaluator.monitoring.alerts.observation import Observation, oriented
from evaluator.scoring.metrics import METRICS

Traffic = Sequence[Observation]

DIAGNOSES: dict[Stage, tuple[str, ...]] = {
    "rewrite": ("rephrase_drift",),
    "retrieval": ("retrieval_miss",),
    "generation": ("hallucination", "needless_refusal", "off_topic", "weak_generation"),
}
# With fewer traces before the break, there is nothing to compare with.
FEWEST_BEFORE = 10

# In standard errors: when a stage may be worse, when it probably is, when it surely is, and when that is clear
# enough to correct a page.
_UNSURE, _WORSE, _SURE, _CLEAR = 1.3, 2.0, 3.0, 3.5
# A stage that changed by less than this share of the largest change is too slight to be its cause.
_LEAST_SHARE = 0.12
# In standard deviations. Beyond this, the size of a change says only that the score used to be steady.
_LARGE = 3
# One of several scores stands out by chance more often than their mean does, by about this many standard errors.
_BEST_OF_SEVERAL = 0.6
# A good rewrite in quite other words can score low, so a few such in a row must not take the blame from all later
# stages. A rewrite that harms them stands out by far more.
_REWRITE_NOISE = 1
_LEAST_DEVIATION = 0.1
_LATEST, _VERY_LATEST = 30, 10


class Shift(NamedTuple):
    """How much worse a stage got."""

    errors: float
    """In standard errors."""
    size: float
    """In standard deviations of single traces."""
    metric: str
    before: float | None
    after: float


_NO_SHIFT = Shift(0, 0, "", None, 0)


class Finding(NamedTuple):
    stage: Stage | None
    also_possible: list[Stage]
    changes: list[StageChange]


def stage_of(metric: str | None) -> Stage | None:
    if metric == "skipped_search":
        return "retrieval"
    return METRICS[metric].stage if metric in METRICS else None


def find_stage(before: Traffic, after: Traffic, metric: str | None, known: Stage | None = None) -> Finding:
    """`metric` is the score that fired. `known` is the stage that was sent, which only clear evidence changes."""
    shifts = _shifts(before, after)
    largest = min(max((shift.size for shift in shifts.values()), default=0), _LARGE)
    errors = {stage: each.errors * (each.size >= _LEAST_SHARE * largest) for stage, each in shifts.items()}
    # The rule that fired is evidence too.
    if (fired := stage_of(metric)) and len(before) >= FEWEST_BEFORE:
        errors[fired] = max(errors.get(fired, 0), _WORSE)
    worse = [stage for stage in STAGES if errors.get(stage, 0) >= _WORSE]
    stage = _corrected(known, errors, before, after) if known else next(iter(worse), fired)
    earlier = STAGES[: STAGES.index(stage)] if stage else ()
    rivals = [each for each in earlier if errors.get(each, 0) >= _UNSURE]
    if stage and errors.get(stage, 0) < (_WORSE if stage == fired else _SURE):
        rivals += [each for each in worse if each not in (stage, *rivals)]
    changes = [
        StageChange(
            stage=each,
            verdict="worse" if each in worse else "unsure" if errors[each] >= _UNSURE else "unchanged",
            metric=shift.metric,
            before=shift.before,
            after=shift.after,
        )
        for each, shift in shifts.items()
    ]
    return Finding(stage, rivals, changes)


def has_recovered(stage: Stage, during: Traffic, since: Traffic, errors: float = _CLEAR) -> bool:
    """Whether the stage is clearly better than it was during the break."""
    return (_shift(stage, since, during) or _NO_SHIFT).errors >= errors


def _corrected(known: Stage, errors: dict[Stage, float], before: Traffic, after: Traffic) -> Stage:
    latest, very_latest = (_shifts(before, after[-count:]) for count in (_LATEST, _VERY_LATEST))
    was_wrong = errors.get(known, 0) < 1 and len(after) >= 2 * _LATEST
    is_repaired = latest.get(known, _NO_SHIFT).errors < 1 and has_recovered(
        known, after[:-_LATEST], after[-_LATEST:]
    )
    for stage in STAGES:
        now, just_now = (each.get(stage, _NO_SHIFT).errors for each in (latest, very_latest))
        if STAGES.index(stage) < STAGES.index(known):
            if errors.get(stage, 0) >= _CLEAR or now >= _CLEAR + 1:
                return stage
        # During a recovery, the stage that fell furthest is the last to look well. That is no new cause.
        elif stage != known and (was_wrong or is_repaired) and now >= _CLEAR and just_now >= _SURE:
            return stage
    return known


def _shifts(before: Traffic, after: Traffic) -> dict[Stage, Shift]:
    compare = _shift if len(before) >= FEWEST_BEFORE else _share_diagnosed
    return {stage: shift for stage in STAGES if (shift := compare(stage, before, after))}


def _shift(stage: Stage, before: Traffic, after: Traffic) -> Shift | None:
    """Pools the stage's scores. Its diagnoses serve only where it has none, since they follow from the scores."""
    traffic, split = [*before, *after], len(before)
    metrics = sorted({metric for each in after for metric in each.scores if stage_of(metric) == stage})
    columns = {
        metric: np.array([oriented(metric, each.scores.get(metric, math.nan)) for each in traffic])
        for metric in metrics
    } or {
        label: np.array([float(label not in each.diagnosis) for each in traffic])
        for label in DIAGNOSES[stage]
        if any(label in each.diagnosis for each in traffic)
    }
    singles = {name: found for name, values in columns.items() if (found := _fall(values, split))}
    if not singles:
        return None
    best = max(singles, key=lambda name: singles[name])
    standard = np.ma.masked_invalid([_standardised(columns[name], split) for name in singles])
    # The mean of several standardised scores varies at least as much as if they were independent.
    pooled = _fall(standard.mean(axis=0).filled(math.nan), split, len(singles) ** -0.5) or singles[best]
    errors, size = max(pooled, (singles[best][0] - _BEST_OF_SEVERAL, singles[best][1]))
    errors -= _REWRITE_NOISE * (stage == "rewrite")
    was, now = (float(np.nanmean(part)) for part in np.split(columns[best], [split]))
    if metrics:
        return Shift(errors, size, best, oriented(best, was), oriented(best, now))
    return Shift(errors, size, best, 1 - was, 1 - now)


def _standardised(values: np.ndarray, split: int) -> np.ndarray:
    standard: np.ndarray = (values - np.nanmean(values[:split])) / max(
        np.nanstd(values[:split]), _LEAST_DEVIATION
    )
    return standard


def _fall(values: np.ndarray, split: int, least: float = _LEAST_DEVIATION) -> tuple[float, float] | None:
    """The fall of the mean in standard errors and in standard deviations. NaN marks a missing score."""
    before, after = (part[~np.isnan(part)] for part in np.split(values, [split]))
    if len(before) < 3 or len(after) < 2:
        return None
    fall, deviation = before.mean() - after.mean(), max(before.std(), least)
    # Without the later scores' own spread, one rare failure among a few traces would look like a break.
    error = math.sqrt(deviation**2 / len(before) + max(deviation, after.std()) ** 2 / len(after))
    return float(fall / error), float(fall / deviation)


def _share_diagnosed(stage: Stage, _: Traffic, after: Traffic) -> Shift | None:
    """For a service that was bad from the start: a stage counts if it fails in many of the traces with a fault."""
    faults = {label for labels in DIAGNOSES.values() for label in labels}
    if not (failed := [each for each in after if faults.intersection(each.diagnosis)]):
        return None
    label = max(DIAGNOSES[stage], key=lambda label: sum(label in each.diagnosis for each in failed))
    share = fmean(label in each.diagnosis for each in failed)
    return Shift(2 * _WORSE * share, 1, label, None, share * len(failed) / len(after)) if share else None
