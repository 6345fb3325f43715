"""OTLP over HTTP."""

from collections.abc import Awaitable, Callable

from fastapi import APIRouter, Request, Response
from google.protobuf import json_format
from google.protobuf.message import Message
from google.rpc.status_pb2 import Status
from starlette.requests import ClientDisconnect

from evaluator.connectors.otlp.limits import too_large
from evaluator.connectors.otlp.receiver import RETRY_SECONDS, Share, Signal, in_time, status_codes
from evaluator.errors import EvaluatorError, PermanentError
from evaluator.web.backend import Backend
from evaluator.web.security import CHALLENGE, authorize, needs_token

_JSON, _PROTOBUF = "application/json", "application/x-protobuf"
_PATHS: dict[str, Signal] = {
    "/v1/traces": "traces",
    "/v1/logs": "logs",
    "/v1/metrics": "metrics",
    # Where a Langfuse SDK sends its spans.
    "/api/public/otel/v1/traces": "traces",
}


def routes(backend: Backend) -> APIRouter:
    router = APIRouter(include_in_schema=False)
    for path, signal in _PATHS.items():
        router.add_api_route(path, _endpoint(backend, signal), methods=["POST"])

    @router.get("/api/public/projects", dependencies=[needs_token(backend.context.settings)])
    async def projects() -> dict[str, object]:
        """Some Langfuse integrations ask for this on every request, to build a link."""
        project = {"id": "evaluator", "name": "evaluator"}
        return {"data": [project | {"organization": project, "metadata": {}}]}

    return router


def _endpoint(backend: Backend, signal: Signal) -> Callable[[Request], Awaitable[Response]]:
    receiver = backend.receiver

    async def export(request: Request) -> Response:
        media_type = request.headers.get("content-type", "").partition(";")[0].strip().lower()
        is_json = media_type == _JSON
        try:
            with receiver.admitting() as share:
                authorize(backend.context.settings, request.headers.get("authorization"))
                if media_type not in (_JSON, _PROTOBUF, "application/protobuf"):
                    raise PermanentError(f"Content-Type must be {_PROTOBUF} or {_JSON}.", status=415)
                body = await _body(request, share, receiver.max_body_bytes)
                encoding = request.headers.get("content-encoding", "").strip().lower()
                return _reply(
                    await receiver.export(signal, body, share, is_json=is_json, encoding=encoding), is_json
                )
        except EvaluatorError as error:
            status, code = status_codes(error)
            headers = {401: CHALLENGE, 503: {"Retry-After": str(RETRY_SECONDS)}}.get(status)
            return _reply(Status(code=code.value[0], message=str(error)), is_json, status, headers)

    return export


async def _body(request: Request, share: Share, limit: int) -> bytes:
    declared = request.headers.get("content-length", "")
    if declared.isdecimal() and int(declared) > limit:
        raise too_large(limit)
    body = bytearray()
    try:
        async with in_time():
            async for piece in request.stream():
                body += piece
                if len(body) > limit:
                    raise too_large(limit)
                share.hold(len(body))
    except ClientDisconnect:
        raise PermanentError("The connection closed before the body was complete.") from None
    return bytes(body)


def _reply(
    message: Message, is_json: bool, status: int = 200, headers: dict[str, str] | None = None
) -> Response:
    if is_json:
        return Response(json_format.MessageToJson(message, indent=None), status, headers, _JSON)
    return Response(message.SerializeToString(), status, headers, _PROTOBUF)
