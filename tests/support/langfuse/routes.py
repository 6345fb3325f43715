"""Which generation has which route, and who may call it."""

import base64
import re

from . import annotations, datasets, otlp, read_legacy, read_v2, score_configs, score_read, score_write
from .wire import Refusal, Reply

PREFIX = "/api/public"
LEGACY_ONLY = ("/traces", "/traces/{id}", "/observations", "/scores", "/v2/scores", "/sessions", "/metrics")
EVENTS_ONLY = (
    "This endpoint is not available on deployments running in Langfuse v4 events_only mode. "
    "Learn more about Langfuse v4 at: https://langfuse.com/docs/v4"
)


def _health(server, request):
    # The version does not tell the read API: the legacy recordings come from 4.16.0 too.
    version = server.version or ("4.59.0" if server.generation == "current" else "4.16.0")
    return Reply(200, {"status": "OK", "version": version})


def _projects(server, request):
    organization = {"id": "demo-org", "name": "Demo"}
    project = {"id": server.project_id, "name": "rag-demo", "organization": organization, "metadata": {}}
    return Reply(200, {"data": [project]})


ROUTES = {
    "/health": {"GET": _health},
    "/projects": {"GET": _projects},
    "/v2/observations": {"GET": read_v2.list_observations},
    "/traces": {"GET": read_legacy.list_traces},
    "/traces/{id}": {"GET": read_legacy.get_trace},
    "/observations": {"GET": read_legacy.list_observations},
    "/ingestion": {"POST": score_write.ingestion},
    "/scores": {"POST": score_write.create},
    "/scores/{id}": {"DELETE": score_write.delete},
    "/v3/scores": {"GET": score_read.list_scores},
    "/score-configs": {"GET": score_configs.list_configs, "POST": score_configs.create},
    "/otel/v1/traces": {"POST": otlp.export},
    **annotations.ROUTES,
    **datasets.ROUTES,
}


def answer(server, request):
    route = request.path.removeprefix(PREFIX) if request.path.startswith(PREFIX) else ""
    route = next((each for each in ROUTES if re.fullmatch(re.sub(r"\{\w+\}", "[^/]+", each), route)), route)
    # This 404 comes before the keys are checked.
    if server.generation != "legacy" and request.method == "GET" and route in LEGACY_ONLY:
        return Reply(404, {"message": EVENTS_ONLY})
    if route not in ROUTES:
        return Reply(404, "<!DOCTYPE html><title>404</title>", {"Content-Type": "text/html; charset=utf-8"})
    if request.method not in ROUTES[route]:
        return Reply(405, {"message": "Method not allowed", "error": "MethodNotAllowedError"})
    try:
        if route != "/health":
            _authenticate(server, request)
        return ROUTES[route][request.method](server, request)
    except Refusal as refusal:
        return refusal.reply


def _authenticate(server, request):
    sent = request.headers.get("authorization")
    if not sent:
        raise Refusal(401, {"message": "No authorization header"})
    if sent != "Basic " + base64.b64encode(f"{server.public_key}:{server.secret_key}".encode()).decode():
        message = "Invalid credentials. Confirm that you've configured the correct host."
        raise Refusal(401, {"message": message})
