"""Refreshes the ground truth, and puts its questions to the live system."""

from functools import partial

from evaluator.errors import PermanentError
from evaluator.experiments.probe_watch import ProbeWatch
from evaluator.experiments.probes import probe
from evaluator.experiments.publishing import publish
from evaluator.judges import Judge
from evaluator.metrics import METRICS
from evaluator.pipeline import ground_truth
from evaluator.pipeline.context import Context
from evaluator.service.cron import cron_trigger
from evaluator.service.runtime import Runtime
from evaluator.service.ticks import Ticks
from evaluator.sources.records.items import read_items


def schedule(runtime: Runtime, judge: Judge, ticks: Ticks) -> None:
    context = runtime.context
    truth, probes = context.settings.ground_truth, context.settings.probes

    async def ask() -> None:
        await ground_truth.ensure_read(context)
        run = await probe(context, judge, runtime.langfuse)
        if probes.publish and runtime.langfuse:
            await publish(context, runtime.langfuse, run)

    if truth.file:
        # A mistake in it stops the start. A later one leaves the last good copy in use.
        read_items(truth.file)
    if truth.dataset and not runtime.langfuse:
        raise PermanentError(
            "EVALUATOR_GROUND_TRUTH__DATASET needs Langfuse. Set its keys and LANGFUSE_BASE_URL."
        )
    if truth.source:
        ticks.every(truth.refresh_seconds, "refresh_ground_truth", partial(ground_truth.refresh, context))
    if probes.enabled:
        _check(context)
    if probes.interval_seconds:
        ticks.every(probes.interval_seconds, "probe", ask, retries=False)
    if probes.cron:
        try:
            ticks.on(cron_trigger(probes.cron, probes.timezone), "probe", ask)
        except ValueError as error:
            raise PermanentError(f"Bad setting EVALUATOR_PROBES__CRON: {error}.") from None
    # Also without probes, to resolve the alerts that they left behind.
    ticks.every(1 if probes.enabled else 3600, "watch_probes", ProbeWatch(context, judge).look)


def _check(context: Context) -> None:
    settings = context.settings
    if not settings.target.url:
        raise PermanentError("Probes need a system to ask. Set EVALUATOR_TARGET__URL.")
    if not settings.ground_truth.source:
        raise PermanentError(
            "Probes need questions. Set EVALUATOR_GROUND_TRUTH__FILE, or a Langfuse dataset."
        )
    computed = [metric.name for metric in context.metrics]
    unknown = [name for name in settings.probes.metrics if name not in (*METRICS, *computed)]
    if unknown or not set(settings.probes.metrics) & set(computed):
        cause = f"no score is named {unknown[0]}" if unknown else "none of them is computed"
        raise PermanentError(
            f"Bad setting EVALUATOR_PROBES__METRICS: {cause}. Choose from {', '.join(computed)}."
        )
