"""The dashboard: HTML made on the server, with one stylesheet and no script."""

from fastapi import APIRouter

from evaluator.web.backend import Backend
from evaluator.web.pages import alerts, feedback, labelling, overview, rendering, runs, topics, trace, traces
from evaluator.web.security import needs_token


def routes(backend: Backend) -> APIRouter:
    rendering.compile_templates()
    router = APIRouter(include_in_schema=False)
    # The page that asks for the token needs its style too.
    router.include_router(rendering.routes())
    for module in (overview, traces, topics, labelling, feedback, trace, alerts, runs):
        router.include_router(module.routes(backend), dependencies=[needs_token(backend.context.settings)])
    return router
