"""Opens what the settings name: the database, Langfuse and the sinks."""

import time
from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass
from urllib.parse import quote

import httpx

from evaluator import outbound
from evaluator.errors import PermanentError
from evaluator.langfuse.client import LangfuseClient
from evaluator.metrics import METRICS
from evaluator.pipeline.context import Context
from evaluator.settings import LangfuseSettings, Settings
from evaluator.sinks import Sink
from evaluator.sinks.langfuse_observation import LangfuseObservation
from evaluator.sinks.langfuse_scores import LangfuseScores
from evaluator.sinks.otlp_events import OtlpEvents
from evaluator.sinks.webhook import Webhook
from evaluator.store import Database


@dataclass(frozen=True)
class Runtime:
    context: Context
    langfuse: LangfuseClient | None

    def link(self, trace_id: str, in_langfuse: bool) -> str | None:
        """Where a person can look at a trace."""
        if in_langfuse and self.langfuse and (url := self.langfuse.trace_url(trace_id)):
            return url
        base = self.context.settings.public_url
        return f"{base.rstrip('/')}/api/v1/traces/{quote(trace_id, safe='')}" if base else None


@asynccontextmanager
async def open_runtime(settings: Settings, clock: Callable[[], float] = time.time) -> AsyncIterator[Runtime]:
    _check_metric_names(settings)
    async with AsyncExitStack() as stack:
        db = Database(settings.database_url)
        stack.callback(db.close)
        http = await stack.enter_async_context(outbound.new_client())
        langfuse = LangfuseClient(settings.langfuse) if settings.langfuse.enabled else None
        if langfuse:
            stack.push_async_callback(langfuse.close)
        yield Runtime(Context(settings, db, _sinks(settings, http, langfuse), clock), langfuse)


def _sinks(settings: Settings, http: httpx.AsyncClient, langfuse: LangfuseClient | None) -> list[Sink]:
    sinks: list[Sink] = []
    if langfuse:
        descriptions = {name: metric.description for name, metric in METRICS.items()}
        sinks.append(LangfuseScores(langfuse, settings.langfuse, descriptions))
        if settings.langfuse.observation != "off":
            sinks.append(LangfuseObservation(langfuse, settings.langfuse))
    if settings.otlp_export.endpoint:
        sinks.append(OtlpEvents(http, settings.otlp_export))
    if settings.alerts.webhook_url:
        sinks.append(Webhook(http, settings.alerts.webhook_url))
    return sinks


def _check_metric_names(settings: Settings) -> None:
    """A misspelt name would silently turn a score or an alert off."""
    for variable, names, known in (
        ("EVALUATOR_ALERTS__FLOOR__METRICS", settings.alerts.floor.metrics, set(METRICS)),
        ("EVALUATOR_LANGFUSE__SCORES", settings.langfuse.scores, {*METRICS, *LangfuseSettings().scores}),
    ):
        if unknown := sorted(set(names) - known):
            raise PermanentError(
                f"Bad setting {variable}: no metric is named {unknown[0]}. Choose from {', '.join(METRICS)}."
            )
