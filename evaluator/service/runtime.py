"""Opens what the settings name: the database, Langfuse and the sinks."""

import time
from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass

import httpx

from evaluator.connectors.langfuse.client import LangfuseClient
from evaluator.connectors.langfuse.write_back import LangfuseObservation, LangfuseScores
from evaluator.connectors.otlp.events import OtlpEvents
from evaluator.connectors.otlp.exporter import Exporter
from evaluator.connectors.otlp.spans import OtlpSpans
from evaluator.connectors.phoenix import PhoenixAnnotations
from evaluator.errors import PermanentError
from evaluator.http import new_client
from evaluator.model.result import USER_FEEDBACK
from evaluator.monitoring.alerts.channels import channels
from evaluator.pipeline.context import Context, Links
from evaluator.pipeline.ledger import StoredLedger
from evaluator.pipeline.sinks import Sink
from evaluator.pool.keeping import learn
from evaluator.scoring import judges
from evaluator.scoring.judges import Judge
from evaluator.scoring.metrics import METRICS, Metric, own_scores, service_metrics
from evaluator.scoring.metrics.diagnosis import ADVICE
from evaluator.settings import Settings
from evaluator.store import Database


@dataclass(frozen=True)
class Runtime:
    context: Context
    langfuse: LangfuseClient | None

    def create_judge(self) -> Judge:
        context = self.context
        return judges.create_judge(context.settings.judge, StoredLedger(context), own_scores(context.metrics))


@asynccontextmanager
async def open_runtime(
    settings: Settings, clock: Callable[[], float] = time.time, *, is_service: bool = False
) -> AsyncIterator[Runtime]:
    metrics = service_metrics(settings)
    check_metric_names(settings, own_scores(metrics))
    async with AsyncExitStack() as stack:
        db = Database(settings.database_url)
        stack.callback(db.close)
        http = await stack.enter_async_context(new_client())
        langfuse = LangfuseClient(settings.langfuse) if settings.langfuse.enabled else None
        if langfuse:
            stack.push_async_callback(langfuse.close)
        links = Links(settings.public_url, langfuse.trace_url if langfuse else None)
        sinks = _sinks(settings, metrics, http, langfuse)
        yield Runtime(
            Context(settings, db, sinks, clock, metrics, links, is_service, on_samples=learn), langfuse
        )


def _sinks(
    settings: Settings, metrics: list[Metric], http: httpx.AsyncClient, langfuse: LangfuseClient | None
) -> list[Sink]:
    sinks: list[Sink] = []
    if langfuse:
        # Rubrics and named ragas metrics are written too, unless the user lists the scores.
        is_default = "scores" not in settings.langfuse.model_fields_set
        written = {*settings.langfuse.scores, *(own_scores(metrics) if is_default else ())}
        descriptions = {metric.name: metric.description for metric in metrics if metric.name in written}
        sinks.append(
            LangfuseScores(
                langfuse, settings.langfuse, descriptions, ADVICE if "diagnosis" in written else {}
            )
        )
        if settings.langfuse.observation != "off":
            sinks.append(LangfuseObservation(langfuse, settings.langfuse))
    export = settings.otlp_export
    if export.endpoint:
        exporter = Exporter(http, export)
        sinks += [OtlpSpans(exporter)] if "traces" in export.signals else []
        sinks += [OtlpEvents(exporter)] if "logs" in export.signals else []
    if export.may_reach_phoenix:
        sinks.append(PhoenixAnnotations(http, export))
    return [*sinks, *channels(settings.alerts, http)]


def check_metric_names(settings: Settings, own: list[str]) -> None:
    """A misspelt name would silently turn a score or an alert off."""
    rules = settings.alerts.rules
    for variable, names, known in (
        *(
            (
                f"alerts.{'rules.' * (name in rules)}{name}.metrics",
                rule.metrics,
                [*METRICS, *own, USER_FEEDBACK],
            )
            for name, rule in settings.alerts.score_rules.items()
        ),
        ("EVALUATOR_LANGFUSE__SCORES", settings.langfuse.scores, [*METRICS, *own, "diagnosis"]),
    ):
        if unknown := sorted(set(names) - set(known)):
            raise PermanentError(
                f"Bad setting {variable}: no score is named {unknown[0]}. Choose from {', '.join(known)}."
            )
