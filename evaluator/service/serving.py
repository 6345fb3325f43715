"""Starts the whole service, or the part of it that a command needs."""

import logging
import socket
import time
from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass
from functools import partial

from evaluator.connectors.langfuse import polling
from evaluator.connectors.otlp.receiver import Receiver
from evaluator.errors import PermanentError, RetryableError
from evaluator.model import Span
from evaluator.pipeline.context import Context
from evaluator.pipeline.ingest import ingest
from evaluator.pipeline.overload import Backpressure
from evaluator.scoring.judges import Judge
from evaluator.service.heartbeat import Heartbeat
from evaluator.service.listeners import bracketed, listening
from evaluator.service.runtime import Runtime, open_runtime
from evaluator.service.scheduler import Scheduler
from evaluator.service.workers import Workers, assemble_job, claim_workers
from evaluator.settings import Settings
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
    async with AsyncExitStack() as stack:
        runtime = await stack.enter_async_context(open_runtime(settings, clock, is_service=True))
        context = runtime.context
        workers = None if settings.role == "ingest" else await _prepare_workers(runtime, judge)
        heartbeat = Heartbeat(context)
        await stack.enter_async_context(heartbeat.running())
        # This is entered first, so that on shutdown the listeners close before we wait for the judge's last traces.
        background = await stack.enter_async_context(AsyncExitStack())
        problems = workers.problems if workers else {}
        backend = Backend(
            context, _receiver(context), lambda: heartbeat.judge_version, problems, heartbeat.id
        )
        port, grpc_port = await stack.enter_async_context(listening(backend))
        host = bracketed(settings.host)
        service = Service(runtime, f"{settings.scheme}://{host}:{port}", f"{host}:{grpc_port}")
        # Nobody can follow a link to "all interfaces".
        reachable = socket.gethostname() if settings.host in ("0.0.0.0", "::") else host
        context.links.dashboard = settings.public_url or f"{settings.scheme}://{reachable}:{port}"
        log.info("Listening on %s (OTLP/HTTP and API) and %s (OTLP/gRPC).", service.url, service.grpc_address)
        if workers:
            await background.enter_async_context(workers.running(heartbeat))
            log.info("Scoring with %s. Data is in %s.", heartbeat.judge_version, context.db.location)
        else:
            log.info("Scoring is left to the workers. Data is in %s.", context.db.location)
        yield service


@asynccontextmanager
async def receiving(runtime: Runtime) -> AsyncIterator[None]:
    """Receives and assembles spans for a command. If the ports are taken, a running service does it instead."""
    context, scheduler = runtime.context, Scheduler()
    receiver = Receiver(partial(ingest, context), context.settings.max_body_bytes)
    async with AsyncExitStack() as stack:
        try:
            await stack.enter_async_context(listening(Backend(context, receiver, lambda: None, {})))
        except PermanentError:
            pass
        else:
            heartbeat = Heartbeat(context)
            await stack.enter_async_context(heartbeat.running())
            scheduler.add([assemble_job(context, heartbeat.id)])
            scheduler.start()
            stack.push_async_callback(scheduler.stop)
        yield


@asynccontextmanager
async def working(runtime: Runtime) -> AsyncIterator[Workers]:
    """Scores and delivers traces for a command. The caller must have called `claim_workers`."""
    workers, heartbeat = Workers(runtime, runtime.create_judge()), Heartbeat(runtime.context)
    async with heartbeat.running(), workers.running(heartbeat):
        yield workers


async def _prepare_workers(runtime: Runtime, judge: Judge | None) -> Workers:
    context = runtime.context
    if not await claim_workers(context.db):
        raise PermanentError(
            f"Another evaluator process is using {context.db.location}. Stop it, or set EVALUATOR_DATABASE_URL. "
            "Several replicas need PostgreSQL."
        )
    if context.settings.langfuse.enabled and context.settings.langfuse.poll:
        await context.db.write(polling.begin, context.clock())
    return Workers(runtime, judge or runtime.create_judge())


def _receiver(context: Context) -> Receiver:
    backpressure = Backpressure(context)

    async def commit(batch: list[Span]) -> None:
        if context.settings.role == "worker":
            raise RetryableError(
                "This replica has the role `worker`. Send spans to one with `ingest` or `all`."
            )
        await backpressure.check()
        await ingest(context, batch)

    return Receiver(commit, context.settings.max_body_bytes)
