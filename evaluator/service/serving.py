"""The whole service: listeners in front, workers behind."""

import logging
import socket
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass
from functools import partial

from evaluator.errors import PermanentError
from evaluator.judges import Judge
from evaluator.pipeline import scan
from evaluator.pipeline.ingest import ingest
from evaluator.service.listeners import bracketed, listening
from evaluator.service.runtime import Runtime, open_runtime
from evaluator.service.workers import Workers
from evaluator.settings import Settings
from evaluator.sources.otlp.receiver import Receiver
from evaluator.web.backend import Backend

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Service:
    runtime: Runtime
    url: str
    grpc_address: str


@asynccontextmanager
async def serving(
    settings: Settings, judge: Judge | None = None, clock: Callable[[], float] = time.time
) -> AsyncIterator[Service]:
    """Enters once the service is scoring. It accepts spans earlier, while the judge loads."""
    async with open_runtime(settings, clock, is_service=True) as runtime:
        context = runtime.context
        if not context.db.claim_workers():
            raise PermanentError(
                f"Another evaluator process is using {context.db.path}. Stop it, or set EVALUATOR_DATABASE_URL."
            )
        follows = settings.langfuse.enabled and settings.langfuse.poll
        if follows:
            await context.db.write(scan.begin, clock())
        workers = Workers(runtime, judge or runtime.create_judge(), follow_langfuse=follows)
        receiver = Receiver(partial(ingest, context), settings.max_body_bytes)
        backend = Backend(context, receiver, lambda: workers.judge_version, workers.problems)
        async with listening(backend) as (port, grpc_port):
            host = bracketed(settings.host)
            service = Service(runtime, f"http://{host}:{port}", f"{host}:{grpc_port}")
            # Nobody can follow a link to "all interfaces".
            reachable = socket.gethostname() if settings.host in ("0.0.0.0", "::") else host
            context.links.dashboard = settings.public_url or f"http://{reachable}:{port}"
            log.info(
                "Listening on %s (OTLP/HTTP and API) and %s (OTLP/gRPC).", service.url, service.grpc_address
            )
            async with workers.running():
                log.info("Scoring with %s. Data is in %s.", workers.judge_version, context.db.path)
                yield service
