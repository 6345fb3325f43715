"""The HTTP side: a module for each resource of the API, and the dashboard in `pages`."""

from collections.abc import Mapping
from importlib.metadata import version
from typing import Any

from fastapi import Depends, FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from pydantic import BaseModel
from starlette.exceptions import HTTPException

from evaluator.connectors.otlp.receiver import status_codes
from evaluator.errors import EvaluatorError
from evaluator.text import shorten
from evaluator.web import (
    alerts,
    calibration,
    feedback,
    metrics,
    otlp,
    pages,
    regression_sets,
    runs,
    status,
    topics,
    traces,
)
from evaluator.web.backend import Backend
from evaluator.web.filters import refuse_repeats
from evaluator.web.pages.rendering import error_page
from evaluator.web.security import CHALLENGE, Guards, StorableUrls


class Problem(BaseModel):
    detail: str


def create_app(backend: Backend) -> FastAPI:
    app = FastAPI(
        title="online-rag-evaluator",
        version=version("online-rag-evaluator"),
        # The documentation pages would load scripts from another host.
        docs_url=None,
        redoc_url=None,
        responses={"4XX": {"model": Problem, "description": "The request was refused, for this cause."}},
    )
    app.add_middleware(StorableUrls)
    app.add_middleware(Guards, settings=backend.context.settings)
    for module in (
        otlp,
        traces,
        topics,
        alerts,
        calibration,
        feedback,
        regression_sets,
        runs,
        status,
        metrics,
        pages,
    ):
        app.include_router(module.routes(backend), dependencies=[Depends(refuse_repeats)])

    @app.exception_handler(EvaluatorError)
    def known_error(request: Request, error: EvaluatorError) -> Response:
        code, _ = status_codes(error)
        return _error_response(request, code, str(error), CHALLENGE if code == 401 else None)

    @app.exception_handler(RequestValidationError)
    def bad_parameter(request: Request, error: RequestValidationError) -> Response:
        return _error_response(request, 400, " ".join(map(_cause, error.errors())))

    @app.exception_handler(HTTPException)
    def no_route(request: Request, error: HTTPException) -> Response:
        return _error_response(request, error.status_code, error.detail, error.headers)

    return app


def _cause(problem: Mapping[str, Any]) -> str:
    is_choice = problem["type"] == "literal_error" and isinstance(problem["input"], str)
    unknown = f"{shorten(problem['input'], 80)!r} is unknown. " if is_choice else ""
    return f"{problem['loc'][-1]}: {unknown}{problem['msg']}."


def _error_response(
    request: Request, code: int, cause: str, headers: Mapping[str, str] | None = None
) -> Response:
    path = request.scope["path"].removeprefix(request.scope.get("root_path", ""))
    if "text/html" in request.headers.get("accept", "") and not path.startswith("/api/"):
        return error_page(request, code, cause, headers)
    return JSONResponse({"detail": cause}, code, headers)
