"""Picks among assembled traces by the current plan. It takes no lock, and changes no row but theirs."""

from collections import defaultdict
from collections.abc import Collection
from typing import NamedTuple

from evaluator.model import Labels, Skip
from evaluator.pipeline.sampling.budget import has_budget
from evaluator.pipeline.sampling.plan import PLAN_SECONDS, Arrivals, Limit, Plan, load_plan, stream_key
from evaluator.pipeline.selection import draw, outside_fixed_rate
from evaluator.settings import Settings
from evaluator.store import Transaction, arrivals, held, spans, traces
from evaluator.store.results import Extracted
from evaluator.store.traces import Trace

_ON_REQUEST = "For a short while it can still be judged on request."
LEFT_OUT_BY: dict[Limit, Skip] = {
    "budget": Skip(
        "not_sampled",
        f"Outside the sample that fits the judge's daily budget. Raise that to judge more. {_ON_REQUEST}",
    ),
    "capacity": Skip(
        "not_sampled",
        f"Outside the sample that the judge can keep up with. Add workers to judge more. {_ON_REQUEST}",
    ),
}


class Candidate(NamedTuple):
    trace: Trace
    extracted: Extracted
    labels: Labels
    signs: set[str]


def pick(tx: Transaction, batch: Collection[Candidate], settings: Settings, now: float) -> list[Candidate]:
    """Stores each trace's chance, ends those that are left out, and returns the rest."""
    if not batch:
        return []
    plan, arrived, fixed = load_plan(tx), Arrivals(), settings.sample_rate
    picked, left_out = [], defaultdict(list)
    by_chance, requested = defaultdict(list), []
    for each in batch:
        trace, stream = each.trace, stream_key(each.labels.service, each.labels.environment)
        if trace.requested:
            picked.append(each)
            continue
        # History is judged when nothing else waits, so only a fixed rate applies to it.
        planned = 1 if trace.backfilled else plan.chance(stream)
        chance = min(trace.chance, planned if fixed is None else fixed)
        if not trace.backfilled:
            arrived.add(stream, each.signs, chance, trace.chance)
        if chance != trace.chance:
            by_chance[chance].append(trace.trace_id)
        if draw(trace.trace_id) < chance:
            picked.append(each)
        elif trace.urgent:
            picked.append(each)
            requested.append(trace.trace_id)
        else:
            left_out[_why(plan, stream, settings)].append(each.extracted)
    for chance, trace_ids in by_chance.items():
        traces.set_chance(tx, trace_ids, chance)
    traces.mark_requested(tx, requested)
    for why, samples in left_out.items():
        leave_out(tx, samples, why, now, settings.sampling.hold_seconds)
    if arrived.streams:
        arrivals.append(tx, arrived)
    return picked


def delay(trace: Trace, settings: Settings) -> float:
    """Under a budget, a picked trace waits for the next plan, or a fast judge could spend it all on one surge."""
    is_steered = settings.sample_rate is None and not (trace.urgent or trace.backfilled)
    return 2 * PLAN_SECONDS if is_steered and has_budget(settings.judge) else 0


def leave_out(tx: Transaction, batch: list[Extracted], why: Skip, now: float, hold_seconds: float) -> None:
    trace_ids = [each.sample.id for each in batch]
    traces.end_all(tx, trace_ids, "skipped", why, now)
    spans.delete(tx, trace_ids)
    if hold_seconds:
        held.add(tx, batch, now + hold_seconds)


def _why(plan: Plan, stream: str, settings: Settings) -> Skip:
    if settings.sample_rate is not None:
        return outside_fixed_rate(settings.sample_rate)
    limit = plan.by_stream.get(stream, plan).limit
    return LEFT_OUT_BY["budget" if limit == "budget" else "capacity"]
