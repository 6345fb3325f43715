"""The service and the app's tracing, set up so that neither can touch production."""

import asyncio
import base64
import os
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from opentelemetry.context import Context
from opentelemetry.exporter.otlp.proto.http.trace_exporter import OTLPSpanExporter
from opentelemetry.sdk.resources import Resource
from opentelemetry.sdk.trace import Span, SpanProcessor, TracerProvider
from opentelemetry.sdk.trace.export import BatchSpanProcessor

from evaluator.demo.app import Fault, RagApp
from evaluator.errors import PermanentError
from evaluator.pipeline.selection import DEMO_TAG
from evaluator.scoring.judges import Judge
from evaluator.service import Service, serving
from evaluator.settings import FilterSettings, JudgeSettings, LangfuseSettings, Settings


def demo_settings(given: Settings, folder: Path, *, with_langfuse: bool) -> Settings:
    """Starts from the defaults. Of the user's settings it takes the models, and Langfuse only if asked."""
    langfuse = LangfuseSettings()
    if with_langfuse:
        if not given.langfuse.enabled:
            raise PermanentError(
                "--langfuse needs LANGFUSE_PUBLIC_KEY, LANGFUSE_SECRET_KEY and LANGFUSE_BASE_URL."
            )
        langfuse = given.langfuse.model_copy(update={"poll": False})
    return Settings(
        # The ports are random, so that no real exporter finds the demo on the usual ones.
        port=0,
        grpc_port=0,
        database_url=f"sqlite:///{folder / 'demo.db'}",
        quiet_seconds=1,
        filter=FilterSettings(tags=[DEMO_TAG]),
        # The demo is free: it never calls an endpoint, whichever judge production uses.
        judge=JudgeSettings(cache_dir=given.judge.cache_dir)
        if given.judge.spec.uses_endpoint
        else given.judge,
        langfuse=langfuse,
    )


@asynccontextmanager
async def sandbox(
    given: Settings, *, with_langfuse: bool, judge: Judge | None = None
) -> AsyncIterator[tuple[Service, RagApp]]:
    with TemporaryDirectory(prefix="evaluator-demo-") as folder:
        settings = demo_settings(given, Path(folder), with_langfuse=with_langfuse)
        async with serving(settings, judge) as service:
            provider = _tracer_provider(service.url, settings.langfuse)
            try:
                app = RagApp(provider.get_tracer("evaluator.demo"))
                provider.add_span_processor(_Releases(app))
                yield service, app
            finally:
                await asyncio.to_thread(provider.shutdown)


class _Releases(SpanProcessor):
    """Each fault ships as a new release, as real ones tend to."""

    def __init__(self, app: RagApp) -> None:
        self._app = app

    def on_start(self, span: Span, parent_context: Context | None = None) -> None:
        span.set_attribute("langfuse.release", f"1.{list(Fault).index(self._app.fault)}.0")


def _tracer_provider(service_url: str, langfuse: LangfuseSettings) -> TracerProvider:
    # These are meant for a real app. They could turn the demo's tracing off, or add secret headers to it.
    for name in [name for name in os.environ if name.startswith("OTEL_")]:
        del os.environ[name]
    # The demo's own spans must not leave the machine through a proxy.
    os.environ["no_proxy"] = ",".join(
        filter(None, ["127.0.0.1", os.getenv("no_proxy") or os.getenv("NO_PROXY")])
    )
    provider = TracerProvider(
        resource=Resource({"service.name": "library-assistant", "deployment.environment.name": "demo"})
    )
    targets: dict[str, dict[str, str]] = {f"{service_url}/v1/traces": {}}
    if langfuse.base_url and langfuse.secret_key:
        keys = base64.b64encode(
            f"{langfuse.public_key}:{langfuse.secret_key.get_secret_value()}".encode()
        ).decode()
        targets[f"{langfuse.base_url.rstrip('/')}/api/public/otel/v1/traces"] = {
            "authorization": f"Basic {keys}",
            "x-langfuse-ingestion-version": "4",
        }
    for endpoint, headers in targets.items():
        provider.add_span_processor(
            BatchSpanProcessor(OTLPSpanExporter(endpoint, headers=headers), schedule_delay_millis=200)
        )
    return provider
