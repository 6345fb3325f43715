"""Pairs two runs' items by id, and decides whether the candidate may ship."""

import asyncio
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import get_args

import numpy as np
from scipy.special import bdtr

from evaluator.errors import PermanentError
from evaluator.experiments.runs import paired
from evaluator.experiments.runs.gate import MAX_MISSING, Check, Limit, is_too_many, require_known
from evaluator.experiments.runs.outcome import Category, Change, Comparison, Group, Mover, Regression
from evaluator.experiments.runs.queries import stored_results
from evaluator.experiments.runs.results import ItemResult, Results
from evaluator.experiments.runs.rewording import FROM_CLAIMS, Pair, excused, is_wording
from evaluator.model.item import Standing
from evaluator.model.result import LOWER_IS_BETTER
from evaluator.scoring.metrics import METRICS
from evaluator.scoring.metrics.diagnosis import ADVICE, FAULTS
from evaluator.store import Database
from evaluator.text import counted

# Differences are rounded to this many digits, since smaller ones are floating-point noise.
_DIGITS = 6
# Some scores are rightly absent, such as faithfulness for an answer without claims. If the candidate has more such
# gaps than the base, they count as missing only when a sign test gives at most this p-value.
_CHANCE_OF_GAPS = 0.002
# The pipeline's stages in order, with their scores. Other scores can fall because of any stage.
_STAGES = {
    label: [name for name, metric in METRICS.items() if metric.stage == stage]
    for stage, label in (
        ("rewrite", "the query rewrite"),
        ("retrieval", "retrieval"),
        ("generation", "generation"),
    )
}


@dataclass(frozen=True)
class Gate:
    metrics: Sequence[str] = ()
    """If empty, all metrics that the base has."""
    limits: Sequence[Limit] = ()
    require_improvement: bool = False
    confidence: float = 0.95
    tolerance: float = 0
    """A change of the mean up to this size is ignored, even if it is significant."""
    max_missing: float = MAX_MISSING
    approved_only: bool = False
    """Leaves out the synthetic items that no person has approved."""

    @property
    def level(self) -> float:
        """The one-sided significance level that agrees with the two-sided confidence interval."""
        return (1 - self.confidence) / 2


def compare_runs(base: Results, candidate: Results, gate: Gate | None = None) -> Comparison:
    gate = gate or Gate()
    if gate.approved_only:
        base, candidate = _without_unapproved(base, candidate)
    known = dict.fromkeys([*METRICS, *base.metrics, *candidate.metrics])
    require_known([*gate.metrics, *(limit.metric for limit in gate.limits)], known)
    names = list(dict.fromkeys(gate.metrics)) or [name for name in known if name in base.metrics]
    _require_same_versions(base, candidate, [*names, *["overall"] * gate.require_improvement])
    pairs, unpaired = _pair(base, candidate)
    changes = _changes(pairs, names, gate)
    diagnoses = _diagnoses(pairs)
    checks = [
        _completeness(pairs, unpaired, changes, gate),
        *(
            Check(
                name=f"{change.metric} is no worse",
                passed=change.verdict != "worse",
                detail=change.sentence(),
            )
            for change in changes
            if change.pairs
        ),
        *(limit.check(candidate, gate.max_missing) for limit in gate.limits),
        *([_improvement(pairs, gate)] if gate.require_improvement else []),
    ]
    stage, advice = _cause({change.metric for change in changes if change.verdict == "worse"}, diagnoses)
    return Comparison(
        base=base.name,
        candidate=candidate.name,
        passed=all(check.passed for check in checks),
        confidence=gate.confidence,
        items=len(pairs) + len(unpaired),
        paired=len(pairs),
        unpaired=unpaired,
        metrics=changes,
        regressions=_regressions(pairs, names),
        categories=_categories(pairs, changes),
        standings=_standings(pairs, changes, gate),
        diagnoses=diagnoses,
        stage=stage,
        advice=advice,
        checks=checks,
        notes=_notes(base, candidate, pairs, gate),
    )


async def compare_stored(db: Database, base: str, candidate: str, gate: Gate | None = None) -> Comparison:
    before, after = [await db.read(stored_results, name) for name in (base, candidate)]
    return await asyncio.to_thread(compare_runs, before, after, gate)


def _without_unapproved(base: Results, candidate: Results) -> tuple[Results, Results]:
    lines = [*base.lines, *candidate.lines]
    # An approval counts for both runs, so that a baseline need not be run again after a review.
    approved = {line.id for line in lines if line.standing == "approved"}
    unapproved = {line.id for line in lines if line.synthetic} - approved
    if unapproved and all(line.id in unapproved for line in lines):
        raise PermanentError(
            "No item of these runs is approved. Review the set with `evaluator dataset review`, then run it again."
        )
    before, after = ([line for line in side.lines if line.id not in unapproved] for side in (base, candidate))
    return Results(base.name, before), Results(candidate.name, after)


def _require_same_versions(base: Results, candidate: Results, names: list[str]) -> None:
    def require_one(what: str, versions: list[set[str | None]]) -> None:
        if len((versions[0] | versions[1]) - {None}) > 1:
            held = (", ".join(sorted(filter(None, side))) or "none" for side in versions)
            raise PermanentError(
                f"Scores of different {what} cannot be compared: {base.name} has {next(held)}, and "
                f"{candidate.name} has {next(held)}. Score both with the same judge and settings."
            )

    sides = (base.lines, candidate.lines)
    require_one("judge versions", [{line.versions.judge for line in lines} for lines in sides])
    for name in names:
        require_one(
            f"versions of {name}", [{line.versions.metrics.get(name) for line in lines} for lines in sides]
        )


def _pair(base: Results, candidate: Results) -> tuple[list[Pair], dict[str, str]]:
    before, after = ({line.id: line for line in side.lines} for side in (base, candidate))
    pairs, unpaired = [], {}
    # Sorted, so that the order of a file has no bearing on the verdict.
    for key in sorted(before | after):
        old, new = before.get(key), after.get(key)
        if old is None or new is None:
            unpaired[key] = f"It is not in {(candidate if old else base).name}."
        elif old.error or new.error:
            unpaired[key] = f"In {(candidate if new.error else base).name}: {new.error or old.error}"
        elif old.user_input and new.user_input and _truth(old) != _truth(new):
            unpaired[key] = "Its question or reference was changed between the runs."
        else:
            pairs.append((old, new))
    return pairs, unpaired


def _truth(line: ItemResult) -> object:
    return line.user_input, line.reference, line.should_refuse


def _changes(pairs: list[Pair], names: list[str], gate: Gate) -> list[Change]:
    changes = [_change(pairs, name, gate) for name in names]
    gains = np.array([[_gain(pair, name) for name in names] for pair in pairs]).reshape(
        len(pairs), len(names)
    )
    mistaken = excused(pairs, gate.level)
    gains[np.ix_([new.id in mistaken for _, new in pairs], [name in FROM_CLAIMS for name in names])] = 0
    for change, better, worse in zip(
        changes, paired.gain_p_values(gains), paired.gain_p_values(-gains), strict=True
    ):
        if change.pairs:
            change.p_value = better if change.gain > 0 else worse
            is_clear = change.p_value <= gate.level and abs(change.gain) > gate.tolerance
            change.verdict = "no clear change" if not is_clear else "better" if change.gain > 0 else "worse"
    return changes


def _gain(pair: Pair, metric: str) -> float:
    old, new = (line.value(metric) for line in pair)
    if old is None or new is None or is_wording(pair, metric, new - old):
        return 0.0
    return round(old - new if metric in LOWER_IS_BETTER else new - old, _DIGITS)


def _having(pairs: list[Pair], metric: str) -> list[Pair]:
    return [(old, new) for old, new in pairs if None not in (old.value(metric), new.value(metric))]


def _means(pairs: list[Pair], metric: str) -> dict[str, float]:
    return {
        "base": fmean(old.scores[metric] for old, _ in pairs),
        "candidate": fmean(new.scores[metric] for _, new in pairs),
    }


def _change(pairs: list[Pair], metric: str, gate: Gate) -> Change:
    both = _having(pairs, metric)
    change = Change(
        metric=metric,
        lower_is_better=metric in LOWER_IS_BETTER,
        pairs=len(both),
        missing=_missing(pairs, metric),
    )
    if not both:
        return change
    differences = [new.scores[metric] - old.scores[metric] for old, new in both]
    moved = sorted(((_gain(pair, metric), pair) for pair in both), key=lambda each: each[0])
    return change.model_copy(
        update=_means(both, metric)
        | {
            "difference": round(fmean(differences), _DIGITS) + 0.0,
            "interval": paired.interval(differences, gate.confidence),
            "worsened": [_mover(pair, metric) for gain, pair in moved if gain < 0],
            "improved": [_mover(pair, metric) for gain, pair in moved[::-1] if gain > 0],
        }
    )


def _missing(pairs: list[Pair], metric: str) -> int:
    """How many items should have had the score in both runs, and do not."""
    failed = lost = gained = 0
    for old, new in pairs:
        had, has = old.value(metric) is not None, new.value(metric) is not None
        lacking = new if had else old
        if had == has:
            failed += not had and (old.has_failed(metric) or new.has_failed(metric))
        elif not lacking.is_exempt(metric):
            failed += 1
        # A freer wording leaves the judge undecided more often, which is no fault of the candidate.
        elif lacking.unscored.get(metric) not in ("no_rewrite", "undecided"):
            lost, gained = lost + had, gained + has
    return failed + (lost if lost and bdtr(gained, lost + gained, 0.5) <= _CHANCE_OF_GAPS else 0)


def _mover(pair: Pair, metric: str) -> Mover:
    old, new = pair
    return Mover(
        id=new.id,
        base=old.scores[metric],
        candidate=new.scores[metric],
        user_input=new.user_input or old.user_input,
        base_response=old.response,
        candidate_response=new.response,
        diagnosis=new.diagnosis,
        trace_id=new.trace_id,
    )


def _regressions(pairs: list[Pair], metrics: list[str]) -> list[Regression]:
    found = [
        Regression(
            id=new.id,
            user_input=new.user_input or old.user_input,
            reference=new.reference,
            scores={name: (old.scores[name], new.scores[name]) for name in worse},
            base=old,
            candidate=new,
        )
        for old, new in pairs
        if (worse := [name for name in metrics if _gain((old, new), name) < 0])
    ]
    return sorted(found, key=lambda item: -sum(abs(old - new) for old, new in item.scores.values()))


def _completeness(pairs: list[Pair], unpaired: dict[str, str], changes: list[Change], gate: Gate) -> Check:
    name, total = "enough items are scored", len(pairs) + len(unpaired)
    allowed = f"--max-missing allows {gate.max_missing:.0%}"
    if is_too_many(len(unpaired), total, gate.max_missing):
        [(cause, _)] = Counter(unpaired.values()).most_common(1)
        detail = f"{len(unpaired)} of {total} items are missing, and {allowed}. Most often: {cause}"
        return Check(name=name, passed=False, detail=detail)
    # The allowed share applies to each score's own number of items, less the share that is already unpaired.
    gone = len(unpaired) / total if total else 0
    gaps = [
        f"{change.metric} on {change.missing}"
        for change in changes
        if change.missing
        and is_too_many(change.missing, change.missing + change.pairs, (gate.max_missing - gone) / (1 - gone))
    ]
    if gaps:
        detail = f"Too many of the {total} items are unscored: {', '.join(gaps)}. {allowed}."
        return Check(name=name, passed=False, detail=detail)
    if not any(change.pairs for change in changes):
        return Check(name=name, passed=False, detail="No item has a score in both runs.")
    return Check(name=name, passed=True, detail=f"{len(pairs)} of {total} items are paired.")


def _improvement(pairs: list[Pair], gate: Gate) -> Check:
    """Tests `overall` alone, so that no correction for multiple metrics weakens the test."""
    [change] = _changes(pairs, ["overall"], gate)
    passed = change.verdict == "better"
    why = (
        ""
        if passed
        else " That is no clear gain."
        if change.pairs
        else " It needs reference answers and chunks."
    )
    return Check(name="overall is clearly better", passed=passed, detail=change.sentence() + why)


def _diagnoses(pairs: list[Pair]) -> dict[str, tuple[int, int]]:
    before, after = (Counter(label for pair in pairs for label in pair[side].diagnosis) for side in (0, 1))
    return {label: (before[label], after[label]) for label in ADVICE if before[label] or after[label]}


def _cause(worse: set[str], diagnoses: dict[str, tuple[int, int]]) -> tuple[str | None, str | None]:
    if not worse:
        return None, None
    stage = next((stage for stage, metrics in _STAGES.items() if worse.intersection(metrics)), None)
    parts = [f"The earliest stage that got worse is {stage}."] if stage else []
    rises = {label: new - old for label, (old, new) in diagnoses.items() if label in FAULTS and new > old}
    if rises:
        label = max(rises, key=rises.__getitem__)
        parts.append(
            f"{label} rose from {diagnoses[label][0]} to {diagnoses[label][1]} items. {ADVICE[label]}"
        )
    return stage, " ".join(parts) or None


def _categories(pairs: list[Pair], changes: list[Change]) -> list[Category]:
    compared = [change.metric for change in changes if change.pairs]
    metric = next((name for name in ("overall", "answer_correctness", *compared) if name in compared), "")
    groups: dict[str, list[Pair]] = {}
    for old, new in _having(pairs, metric):
        if category := new.category or old.category:
            groups.setdefault(category, []).append((old, new))
    return [
        Category(category=category, metric=metric, pairs=len(group), **_means(group, metric))
        for category, group in sorted(groups.items())
    ]


def _standing(pair: Pair) -> Standing:
    return min((line.standing for line in pair), key=get_args(Standing).index)


def _standings(pairs: list[Pair], changes: list[Change], gate: Gate) -> list[Group]:
    if all(_standing(pair) == "other" for pair in pairs):
        return []
    untested = {"verdict": "not tested", "worsened": [], "improved": []}
    return [
        Group(
            standing=standing,
            pairs=len(group),
            metrics=[
                _change(group, change.metric, gate).model_copy(update=untested)
                for change in changes
                if _having(group, change.metric)
            ],
        )
        for standing in get_args(Standing)
        if (group := [pair for pair in pairs if _standing(pair) == standing])
    ]


def _notes(base: Results, candidate: Results, pairs: list[Pair], gate: Gate) -> list[str]:
    notes = []
    if base.name == candidate.name:
        notes.append(
            f"{base.name} is compared with itself, so nothing can differ. Choose another run for one side."
        )
    if unapproved := sum(_standing(pair) == "synthetic" for pair in pairs):
        notes.append(
            f"{unapproved} of {len(pairs)} items are synthetic and model-labelled, and count towards the verdict. "
            "--approved-only leaves them out."
        )
    if 0 < len(pairs) < (fewest := paired.fewest_items(gate.level)):
        notes.append(f"With {len(pairs)} items, no change can be significant. That takes at least {fewest}.")
    if mistaken := excused(pairs, gate.level):
        notes.append(
            f"Failed claims do not count in {counted(len(mistaken), 'item')} that stopped quoting, because the local "
            "judge blames as many right answers in their own words. Read them, or use an LLM judge."
        )
    if not gate.metrics and (new := [name for name in candidate.metrics if name not in base.metrics]):
        notes.append(f"Only {candidate.name} has {', '.join(new)}.")
    if any(line.unscored.get("faithfulness") == "contexts_unknown" for line in candidate.lines):
        notes.append("Where the chunks are not known, retrieval and faithfulness are not compared.")
    return notes
