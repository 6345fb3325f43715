"""Liveness, readiness and Prometheus metrics."""

from fastapi import APIRouter, Response
from prometheus_client import CONTENT_TYPE_LATEST

from evaluator.errors import RetryableError
from evaluator.store import replicas
from evaluator.web.auth import needs_token
from evaluator.web.backend import Backend
from evaluator.web.prometheus import exposition


def routes(backend: Backend) -> APIRouter:
    router = APIRouter()

    @router.get("/healthz")
    async def healthz() -> dict[str, str]:
        return {"status": "ok"}

    @router.get("/readyz")
    async def readyz() -> dict[str, str]:
        """Ready once the judge is loaded, while the database answers. Langfuse being down does not count."""
        if backend.judge_version() is None and backend.context.settings.role != "ingest":
            raise RetryableError("The judge is loading. Spans are accepted meanwhile.")
        await backend.context.db.read(replicas.alive)
        return {"status": "ok"}

    @router.get("/metrics", dependencies=[needs_token(backend.context.settings)])
    async def metrics() -> Response:
        return Response(await backend.context.db.read(exposition, backend), media_type=CONTENT_TYPE_LATEST)

    return router
