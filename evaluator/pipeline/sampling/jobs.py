"""The leader's job: reads the gauges, publishes a plan, and thins the backlog."""

import logging
from collections import Counter
from collections.abc import Callable, Iterator, Mapping

from evaluator.pipeline.context import Context
from evaluator.pipeline.jobs import Job
from evaluator.pipeline.ledger import day_of
from evaluator.pipeline.sampling.plan import PLAN_SECONDS, Arrivals, Plan, load_plan, publish, stream_key
from evaluator.pipeline.sampling.planner import Gauges, Planner, Thinning
from evaluator.pipeline.sampling.thinning import shed, thin
from evaluator.store import Transaction, arrivals, backlog, checkpoints, ledger, results

log = logging.getLogger(__name__)

# How near the detectors are to firing, from 0 to 1, by service and environment. None stands for any.
Suspicion = Callable[[Transaction], Mapping[tuple[str | None, str | None], float]]

_KEY = "sampling.planner"
_SAVE_SECONDS = 20
# With deferred traces and no result for this long, the judge is down.
_SILENCE_SECONDS = 20


def jobs(context: Context, slots: Callable[[], int], suspicion: Suspicion) -> Iterator[Job]:
    """`slots` gives the number of traces that all replicas can judge at once."""
    yield Job("plan_sampling", PLAN_SECONDS, _Steering(context, slots, suspicion).run)


class _Steering:
    def __init__(self, context: Context, slots: Callable[[], int], suspicion: Suspicion) -> None:
        self._context, self._slots, self._suspicion = context, slots, suspicion
        self._planner, self._saved_at = Planner(), 0.0

    async def run(self) -> None:
        db = self._context.db
        last = await db.read(load_plan)
        if last.made_at != self._planner.at:
            # Another replica has led since, or our last plan was not committed.
            saved = await db.read(checkpoints.load, _KEY, Planner)
            self._planner = saved or Planner()
        gauges = await db.read(self._read_gauges)
        plan, thinnings = await db.append(self._plan, gauges)
        _log_looks(last, plan)
        if thinnings:
            await thin(self._context, thinnings)
        else:
            await shed(self._context, sum(gauges.waiting.values()))

    def _plan(self, tx: Transaction, gauges: Gauges) -> tuple[Plan, list[Thinning]]:
        for each in arrivals.take(tx, Arrivals):
            gauges.arrivals.include(each)
        plan, thinnings = self._planner.plan(gauges, self._context.settings)
        publish(tx, plan)
        if abs(gauges.now - self._saved_at) >= _SAVE_SECONDS:
            checkpoints.save(tx, _KEY, self._planner)
            self._saved_at = gauges.now
        return plan, thinnings

    def _read_gauges(self, tx: Transaction) -> Gauges:
        now, waiting = self._context.clock(), Counter[str]()
        groups = backlog.by_stream(tx, now)
        for group in groups:
            waiting[stream_key(group.service, group.environment)] += group.traces
        is_deferring = any(group.deferred for group in groups)
        busy_since = self._planner.capacity.busy_since
        return Gauges(
            now,
            Arrivals(),
            self._slots(),
            waiting,
            due=sum(group.due for group in groups),
            is_judge_down=is_deferring and not results.count_since(tx, now - _SILENCE_SECONDS),
            judged=0 if busy_since is None else results.count_since(tx, busy_since),
            spent=ledger.spent(tx, day_of(now)),
            usage=results.recent_usage(tx),
            suspicion=self._suspicion_by_stream(tx),
        )

    def _suspicion_by_stream(self, tx: Transaction) -> dict[str, float]:
        # A rule that fires has paged already, and must not hide another that is on its way.
        nearing = {group: value for group, value in self._suspicion(tx).items() if 0 < value < 1}
        found: dict[str, float] = {}
        for (service, environment), value in nearing.items():
            for key in self._planner.streams:
                own_service, _, own_environment = key.rpartition("\n")
                if service in (None, own_service) and environment in (None, own_environment):
                    found[key] = max(found.get(key, 0), value)
        return found


def _log_looks(last: Plan, plan: Plan) -> None:
    known = {(each.service, each.environment, each.looking_harder) for each in last.streams}
    for each in plan.streams:
        if (
            plan.limit
            and each.looking_harder
            and (each.service, each.environment, each.looking_harder) not in known
        ):
            log.info("Judging more of %s in %s, for %s.", each.service, each.environment, each.looking_harder)
