"""OTLP over gRPC."""

from collections.abc import Callable
from typing import Any

import grpc

from evaluator.errors import EvaluatorError
from evaluator.sources.otlp.receiver import Receiver, Signal, status_codes

_SERVICES: dict[Signal, str] = {
    "traces": "opentelemetry.proto.collector.trace.v1.TraceService",
    "logs": "opentelemetry.proto.collector.logs.v1.LogsService",
    "metrics": "opentelemetry.proto.collector.metrics.v1.MetricsService",
}


def create_server(receiver: Receiver, authorize: Callable[[str | None], None]) -> grpc.aio.Server:
    """`authorize` gets the authorization header, and raises if it will not do."""

    def handler(signal: Signal) -> "grpc.RpcMethodHandler[bytes, bytes]":
        # Takes bytes, so that a malformed message gets our answer instead of gRPC's INTERNAL.
        async def export(body: bytes, context: grpc.aio.ServicerContext[Any, Any]) -> bytes:
            try:
                with receiver.admitting():
                    headers = dict(tuple(context.invocation_metadata() or ()))
                    authorize(str(headers.get("authorization", "")))
                    return (await receiver.export(signal, body)).SerializeToString()
            except EvaluatorError as error:
                await context.abort(status_codes(error)[1], str(error))

        return grpc.unary_unary_rpc_method_handler(export)

    return grpc.aio.server(
        handlers=[
            grpc.method_handlers_generic_handler(service, {"Export": handler(signal)})
            for signal, service in _SERVICES.items()
        ],
        options=[
            ("grpc.max_receive_message_length", min(receiver.max_body_bytes, 2**31 - 1)),
            # Otherwise a second process can bind the same port and silently take half the traffic.
            ("grpc.so_reuseport", 0),
        ],
    )
