"""The export endpoint, which may take traces, logs or both."""

import logging
import time
from contextlib import suppress
from dataclasses import dataclass

import httpx
from google.protobuf.message import DecodeError
from opentelemetry.proto.collector.logs.v1.logs_service_pb2 import ExportLogsServiceResponse

from evaluator.connectors.otlp.transports import NAME, Grpc, Http, NotTakenError, Signal, Transport
from evaluator.errors import EvaluatorError, PermanentError
from evaluator.http import sanitize_error
from evaluator.model import Write
from evaluator.settings import OtlpExportSettings

log = logging.getLogger(__name__)

# A proxy also answers 404 while its backend restarts, so later results try a refused signal again.
_REFUSAL_LASTS_SECONDS = 600


@dataclass(frozen=True)
class _Refusal:
    until: float
    fault: str | None
    """None if the endpoint takes the other signal, as most backends take only one."""


class Exporter:
    def __init__(self, http: httpx.AsyncClient, settings: OtlpExportSettings) -> None:
        endpoint, headers = str(settings.endpoint), settings.plain_headers
        self._transport: Transport = (
            Grpc(endpoint, headers) if settings.uses_grpc else Http(http, endpoint, headers)
        )
        self._signals: list[Signal] = settings.signals
        self._refusals: dict[Signal, _Refusal] = {}

    async def describe(self) -> str:
        """Says what the endpoint takes, and raises if that is nothing."""
        causes = {signal: await self._why_not(signal) for signal in self._signals}
        taken = [signal for signal, cause in causes.items() if cause is None]
        refused = [f"{signal} ({cause})" for signal, cause in causes.items() if cause]
        if not taken:
            raise PermanentError(_takes_nothing(", and ".join(filter(None, causes.values()))))
        return ", but no ".join([f"takes {' and '.join(taken)}", *refused])

    async def export(self, signal: Signal, body: bytes, writes: list[Write]) -> dict[str, str]:
        """Returns the cause for each write that was refused. A signal that is not taken is never sent twice."""
        refusal = self._refusals.get(signal)
        if refusal is None or refusal.until < time.monotonic():
            try:
                reply = await self._transport.send(signal, body)
            except NotTakenError as error:
                refusal = await self._note_refusal(signal, error)
            else:
                return _partly_refused(reply, body, writes)
        return {write.id: refusal.fault for write in writes} if refusal.fault else {}

    async def _why_not(self, signal: Signal) -> str | None:
        """Asks with an empty request. None if the endpoint takes the signal."""
        try:
            await self._transport.send(signal, b"")
        except NotTakenError as error:
            return str(error)
        return None

    async def _note_refusal(self, signal: Signal, error: NotTakenError) -> _Refusal:
        fault = None
        with suppress(EvaluatorError):
            if all([await self._why_not(other) for other in self._signals if other != signal]):
                fault = _takes_nothing(str(error))
        if signal not in self._refusals:
            log.info("The OTLP endpoint takes no %s: %s.", signal, error)
        self._refusals[signal] = _Refusal(time.monotonic() + _REFUSAL_LASTS_SECONDS, fault)
        return self._refusals[signal]


def _takes_nothing(cause: str) -> str:
    return f"The OTLP endpoint takes nothing that we send: {cause}. Check EVALUATOR_OTLP_EXPORT__ENDPOINT."


def id_bytes(text: str, length: int) -> bytes:
    """Empty for the ids of older Langfuse SDKs that OTLP cannot hold."""
    try:
        raw = bytes.fromhex(text.replace("-", ""))
    except ValueError:
        return b""
    return raw if len(raw) == length else b""


def _partly_refused(reply: bytes, sent: bytes, writes: list[Write]) -> dict[str, str]:
    """The protocol forbids sending them again, and does not say which were refused."""
    try:
        # The replies for both signals are the same on the wire.
        partial = ExportLogsServiceResponse.FromString(reply).partial_success
    except DecodeError:
        return {}
    if not (count := partial.rejected_log_records):
        return {}
    cause = f"{NAME} refused {count} of {len(writes)}: {sanitize_error(partial.error_message, sent)}"
    return {write.id: cause for write in writes}
