"""`python -m evaluator.demo` serves the app by itself."""

from pathlib import Path
from typing import Annotated

import typer
import uvicorn
from opentelemetry.exporter.otlp.proto.http.trace_exporter import OTLPSpanExporter
from opentelemetry.sdk.resources import Resource
from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.sdk.trace.export import BatchSpanProcessor

from evaluator.demo.app import RagApp
from evaluator.demo.corpus import load_extra_chunks
from evaluator.demo.server import VARIANTS, create_server


def serve(
    port: Annotated[int, typer.Option(min=0, max=65535)] = 8000,
    variant: Annotated[str, typer.Option(help=", ".join(VARIANTS))] = "healthy",
    otlp: Annotated[
        str | None,
        typer.Option(help="Export traces to this base URL, and leave the chunks out of the reply."),
    ] = None,
    documents: Annotated[
        Path | None,
        typer.Option(exists=True, file_okay=False, help="Also index this folder's .md and .txt files."),
    ] = None,
) -> None:
    """Serve the demo's RAG app at /v1/chat/completions."""
    if variant not in VARIANTS:
        raise typer.BadParameter(f"choose from {', '.join(VARIANTS)}.", param_hint="--variant")
    resource = Resource({"service.name": "library-assistant", "deployment.environment.name": "demo"})
    provider = TracerProvider(resource=resource)
    if otlp:
        exporter = OTLPSpanExporter(f"{otlp.rstrip('/')}/v1/traces")
        provider.add_span_processor(BatchSpanProcessor(exporter, schedule_delay_millis=200))
    extra = load_extra_chunks(documents) if documents else []
    app = RagApp(provider.get_tracer("evaluator.demo"), tags=(), extra=extra)
    uvicorn.run(create_server(app, variant, returns_chunks=not otlp), port=port, access_log=False)


if __name__ == "__main__":
    # Typer's rich help would print `--help <bool>`.
    command = typer.Typer(add_completion=False, rich_markup_mode=None)
    command.command()(serve)
    command()
