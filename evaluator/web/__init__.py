"""The HTTP side: OTLP, the JSON API, metrics and health."""

from importlib.metadata import version

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse

from evaluator.errors import EvaluatorError
from evaluator.sources.otlp.receiver import status_codes
from evaluator.web import alerts_api, api, calibration_api, health, otlp, runs_api
from evaluator.web.auth import CHALLENGE
from evaluator.web.backend import Backend


def create_app(backend: Backend) -> FastAPI:
    # The documentation pages would load scripts from another host.
    app = FastAPI(
        title="online-rag-evaluator", version=version("online-rag-evaluator"), docs_url=None, redoc_url=None
    )
    for module in (otlp, api, alerts_api, calibration_api, runs_api, health):
        app.include_router(module.routes(backend))

    @app.exception_handler(EvaluatorError)
    def known_error(_: Request, error: EvaluatorError) -> JSONResponse:
        status, _code = status_codes(error)
        return JSONResponse({"detail": str(error)}, status, CHALLENGE if status == 401 else None)

    @app.exception_handler(RequestValidationError)
    def bad_parameter(_: Request, error: RequestValidationError) -> JSONResponse:
        causes = (f"{problem['loc'][-1]}: {problem['msg']}." for problem in error.errors())
        return JSONResponse({"detail": " ".join(causes)}, 400)

    return app
