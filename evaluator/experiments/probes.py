"""Puts the ground truth to the live system, as a run that the service starts."""

import logging
from datetime import UTC, datetime

from evaluator.errors import RetryableError
from evaluator.experiments.lines import Results
from evaluator.experiments.probe_watch import trouble_in
from evaluator.experiments.runner import Runner, begin, versions_of
from evaluator.experiments.target import Target
from evaluator.judges import Judge
from evaluator.langfuse.client import LangfuseClient
from evaluator.model.item import Item
from evaluator.model.run import Run
from evaluator.pipeline.context import Context
from evaluator.pipeline.datasets import load_dataset
from evaluator.settings.experiments import ProbeSettings
from evaluator.store import Transaction, items, runs

log = logging.getLogger(__name__)


async def probe(context: Context, judge: Judge, langfuse: LangfuseClient | None) -> Run:
    settings, db = context.settings, context.db
    if not (known := await db.read(items.every)):
        raise RetryableError("The ground truth has no items to ask.")
    # The stored questions are redacted, and the target must be asked the real ones.
    source = settings.ground_truth.source
    real = (await load_dataset(source, settings)).items if source and settings.redaction.enabled else []
    now = datetime.fromtimestamp(context.clock(), UTC)
    name = await db.read(_free_name, f"probe-{now:%Y%m%d-%H%M%S}")
    async with Target(settings.target, "probe", name) as target:
        run = Run(
            name=name,
            kind="probe",
            dataset=settings.ground_truth.source or "",
            target=target.address,
            model=target.model,
            versions=versions_of(judge, context.metrics),
            started_at=now,
        )
        run = await db.write(_begin, run, known, settings.probes.keep)
        run = await Runner(context, judge, langfuse).complete(run, target, real=real)
    await db.write(_accept_the_first, run, settings.probes)
    return run


def _free_name(tx: Transaction, name: str) -> str:
    while runs.find(tx, name):
        name += "a"
    return name


def _begin(tx: Transaction, run: Run, known: list[Item], keep: int) -> Run:
    runs.prune_probes(tx, keep)
    return begin(tx, run, known)


def _accept_the_first(tx: Transaction, run: Run, settings: ProbeSettings) -> None:
    results = Results.of_trials(run.name, runs.trials_of(tx, run.name))
    if runs.accepted(tx) is None and run.scored and not trouble_in(results, settings):
        runs.accept(tx, run.name)
        log.info("Later probes are compared with %s, until another run is accepted.", run.name)
