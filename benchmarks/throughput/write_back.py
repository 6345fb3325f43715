"""The tests' Langfuse, noting when each trace's scores and evaluator observation have all arrived."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from benchmarks.throughput import traffic
from benchmarks.throughput.deployment import Deployment, Setup
from tests.support.langfuse import FakeLangfuse
from tests.support.traces import Trace, export_body

_OBSERVATION = "observation"
_ALWAYS = {_OBSERVATION, "faithfulness", "answer_relevancy", "context_sufficiency"}
_WITH_REFERENCE = {"context_recall", "answer_correctness", "overall"}


class WriteBack:
    def __init__(self, server: FakeLangfuse) -> None:
        self._server = server
        self._missing: dict[str, set[str]] = {}
        self.delivered_at: dict[str, float] = {}
        self.settings = {
            "LANGFUSE_BASE_URL": server.url,
            "LANGFUSE_PUBLIC_KEY": server.public_key,
            "LANGFUSE_SECRET_KEY": server.secret_key,
            # Traces come over OTLP.
            "EVALUATOR_LANGFUSE__POLL": "false",
        }
        server.after_request = self._note

    def expect(self, traces: Iterable[Trace]) -> list[Trace]:
        """Gives Langfuse each root span, as the service writes only to traces that it finds there."""
        traces = list(traces)
        self._server.ingest(export_body([trace.root for trace in traces]))
        for trace in traces:
            self._missing[trace.id] = _ALWAYS | (_WITH_REFERENCE if trace.has_reference else set())
        return traces

    def wait(self, deployment: Deployment) -> None:
        """Asks the service nothing, which would cost it CPU time."""
        deployment.wait("traces without their scores", lambda: len(self._missing) - len(self.delivered_at))

    def warm_up(self, deployment: Deployment, numbers: Sequence[int]) -> None:
        """Lazy imports and first connections belong to the start."""
        deployment.send(traffic.requests(self.expect(traffic.traces(numbers))))
        self.wait(deployment)

    def confirm(self, deployment: Deployment) -> None:
        deployment.confirm_scored(len(self._missing))

    def _note(self, request: Any) -> None:
        if request.method != "POST" or request.status >= 300:
            return
        for trace_id, name in _written(request.path, request.body):
            self._missing[trace_id].discard(name)
            if not self._missing[trace_id]:
                self.delivered_at.setdefault(trace_id, request.time)


def _written(path: str, body: Any) -> list[tuple[str, str]]:
    if path.endswith("/otel/v1/traces"):
        scopes = [scope for resource in body["resourceSpans"] for scope in resource["scopeSpans"]]
        return [(span["traceId"], _OBSERVATION) for scope in scopes for span in scope["spans"]]
    if path.endswith("/ingestion"):
        return [(event["body"]["traceId"], event["body"]["name"]) for event in body["batch"]]
    return [(score["traceId"], score["name"]) for score in body] if path.endswith("/scores") else []


@contextmanager
def write_back(setup: Setup) -> Iterator[WriteBack]:
    with FakeLangfuse(setup.langfuse) as server:
        yield WriteBack(server)
